import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { legalMoves } from "../../dist/golf/rules.js";

/** Between one move and the next at a table, or of an entrant. */
const GAP_MS = 1000;

const pick = (items) => items[Math.floor(Math.random() * items.length)];

let homes = 0;

/** An address of its own, as the proxy that the servers trust would name it. Every socket is really on loopback. */
export function newAddress() {
  homes++;
  return `10.${homes >> 16}.${(homes >> 8) & 255}.${homes & 255}`;
}

let latestNews = {};

/** A club sends everyone the same text. Real phones parse it side by side, so here it is parsed only once. */
function clubNews(text) {
  if (text !== latestNews.text) latestNews = { text, news: JSON.parse(text.slice(2))[1] };
  return latestNews.news;
}

/**
 * A player on a real socket. It writes Socket.IO's frames itself, and parses an event only if it has something to do
 * there, because the load generator shares the server's cores. A refusal throws.
 */
export async function connect(port, address = newAddress(), onTurn = () => {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, {
    headers: { "x-forwarded-for": address },
    perMessageDeflate: false,
    skipUTF8Validation: true,
  });
  await once(socket, "message");
  socket.send("40");
  await once(socket, "message");

  let answered;
  const player = {
    ask: (name, request) =>
      new Promise((resolve, reject) => {
        answered = (answer) => (answer.ok ? resolve(answer) : reject(new Error(`${name} was refused: ${answer.code}`)));
        socket.send(`421${JSON.stringify([name, request])}`, (error) => error && reject(error));
      }),
    close: () => socket.terminate(),
  };
  socket.on("error", () => {}).on("close", () => answered?.({ code: "disconnected" }));
  socket.on("message", (frame) => {
    const text = frame.toString("latin1");
    if (text === "2") socket.send("3");
    else if (text.startsWith("43")) answered(JSON.parse(text.slice(3))[0]);
    else if (text.startsWith('42["club"')) player.onClub?.(clubNews(text));
    else if (!text.startsWith('42["table"')) return;
    else if (text.includes('"legal":["') || text.includes('"finished"')) onTurn(player, JSON.parse(text.slice(2))[1]);
  });
  return player;
}

/** Mostly turns up another card, so that a hole lasts about as long as between people. */
export function choose({ phase, legal, layouts, seat }) {
  const hidden = layouts[seat].indexOf(null);
  return phase === "place" && hidden >= 0 && Math.random() < 0.8 ? `swap ${hidden + 1}` : pick(legal);
}

/** A move is timed from when it was due, so a stall counts against every move that it holds up, in the generator too. */
export async function keepPace(move, end, waits, gap = GAP_MS, isOver = undefined) {
  for (let due = performance.now() + Math.random() * gap; Math.max(due, performance.now()) < end; due += gap) {
    if (isOver && (await isOver())) return;
    if (due > performance.now()) await sleep(Math.ceil(due - performance.now()));
    await move();
    waits.push(performance.now() - due);
  }
}

/** Keeps whose turn it is at one table. Its players are given `onTurn`, and make their requests by `ask`. */
export function followTurns() {
  let [seq, turn, wake] = [0, null, () => {}];
  const onTurn = (player, table) => {
    if (table.seq < seq || (table.view.phase === "finished" && table.seat !== 0)) return;
    turn = { player, table };
    wake();
  };
  const ask = async (player, name, request) => {
    const answer = await player.ask(name, request);
    seq = answer.seq;
    return answer;
  };
  const nextTurn = async () => {
    while (!turn || turn.table.seq < seq) await new Promise((resolve) => (wake = resolve));
    return turn;
  };
  return { onTurn, ask, nextTurn, lastSeq: () => seq };
}

/** Four seats that play Hang Ten, match after match: a person on each of `ports`, and computers of these `levels`. */
export async function openTable(ports, { levels = [], holes = 10, slow } = {}) {
  const { onTurn, ask, nextTurn, lastSeq } = followTurns();
  const move = async () => {
    const { player, table } = await nextTurn();
    if (table.view.phase === "finished") return ask(player, "rematch", {});
    return ask(player, "move", { seq: table.seq, move: choose(table.view) });
  };

  const address = newAddress();
  const [host, ...guests] = await Promise.all(ports.map((port) => connect(port, address, onTurn)));
  const { room, token } = await ask(host, "create", { name: "North", rules: "standard", holes, slow });
  for (const [i, guest] of guests.entries()) await ask(guest, "join", { room, name: ["East", "South", "West"][i] });
  for (const level of levels) await ask(host, "addBot", { level });
  await ask(host, "start", {});

  /** People think for a second once it is their turn. What they wait for the computers is noted, for each move. */
  async function keepCompany(end, waits, computers) {
    await sleep(Math.random() * GAP_MS);
    for (let known = false; performance.now() < end; known = true) {
      const since = performance.now();
      const moves = (await nextTurn()).table.seq - lastSeq();
      if (known && moves > 0) computers.push((performance.now() - since) / moves);
      const due = performance.now() + GAP_MS;
      if (due > end) return;
      await sleep(GAP_MS);
      await move();
      waits.push(performance.now() - due);
    }
  }

  return {
    credentials: { room, token },
    move,
    nextTurn,
    playUntil: levels.length > 0 ? keepCompany : (end, waits) => keepPace(move, end, waits),
    close() {
      for (const player of [host, ...guests]) player.close();
    },
  };
}

/** A field of entrants on one Wi-Fi, who are each some way into their round. */
export async function openContest(port, size) {
  const address = newAddress();
  const players = await Promise.all(Array.from({ length: size }, () => connect(port, address)));
  const opened = await players[0].ask("openContest", { name: "Sam", title: "Club night", rules: "golf", holes: 18 });
  const { contest } = opened;
  return Promise.all(
    players.map(async (player, i) => {
      let { play } = i === 0 ? opened : await player.ask("enterContest", { contest, name: `Entrant ${i}` });
      const stroke = async () => {
        const [move = "next"] = legalMoves({ ...play, rules: "golf", stock: Array(play.stock) });
        ({ play } = await player.ask("stroke", { seq: play.seq, move }));
      };
      for (let n = 0; n < i % 45; n++) await stroke();
      return { playUntil: (end, waits) => keepPace(stroke, end, waits), close: player.close };
    }),
  );
}
