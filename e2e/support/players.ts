import { io } from "socket.io-client";
import { onTestFinished, vi } from "vitest";
import { legalMoves } from "../../src/golf/rules.js";

/** Waits until `read` gives something, and returns that. */
export const until = (read) => vi.waitUntil(read, { timeout: 50_000, interval: 5 });

/** A client that keeps the latest `table` and `presence`, and all it has `heard`. It is closed with its test. */
export async function connect({ url }, options = {}) {
  const auth = { games: ["hangten", "family"] };
  const socket = io(url, { forceNew: true, reconnection: false, transports: ["websocket"], auth, ...options });
  onTestFinished(() => socket.close());
  const player = {
    socket,
    heard: [],
    table: null,
    presence: null,
    standings: null,
    room: null,
    token: null,
    async ask(name, request = {}) {
      const answer = await socket.emitWithAck(name, request);
      player.heard.push([name, answer]);
      player.room = answer.room ?? player.room;
      player.token = answer.token ?? player.token;
      return answer;
    },
    /** Asks, and throws if it is refused. */
    async must(name, request) {
      const answer = await player.ask(name, request);
      if (!answer.ok) throw new Error(`${name} was refused: ${answer.code}`);
      return answer;
    },
    /** The bodies of the events of this name. */
    events: (name) => player.heard.flatMap(([heard, body]) => (heard === name ? [body] : [])),
    move: (move) => player.ask("move", { seq: player.table.seq, move }),
    /** Resolves with the first table, the present one included, that `wanted` accepts. */
    async sees(wanted) {
      while (!player.table || !wanted(player.table)) await new Promise((seen) => socket.once("table", seen));
      return player.table;
    },
  };
  socket.onAny((name, body) => {
    player.heard.push([name, body]);
    if (["table", "presence", "standings"].includes(name)) player[name] = body;
    if (name === "seated") player.token = body.token;
  });
  await new Promise((resolve, reject) => socket.once("connect", resolve).once("connect_error", reject));
  return player;
}

/** A new connection, to the same or another server, in the same seat. */
export async function rejoin(server, { room, token }) {
  const player = await connect(server);
  await player.must("resume", { room, token });
  return player;
}

export const caughtUp = (players, seq) =>
  Promise.all(players.map((player) => player.sees((table) => table.seq >= seq)));

const NAMES = ["North", "East", "South", "West", "Fifth", "Sixth"];

/** A lobby with one person on each of `servers`, the host first, and then `bots` casual computers. */
export async function gather(servers, { bots = 0, holes = 1, ...settings } = {}) {
  const players = await Promise.all(servers.map((server) => connect(server)));
  const [host, ...guests] = players;
  const { room } = await host.must("create", { name: NAMES[0], rules: "standard", holes });
  for (const [i, guest] of guests.entries()) await guest.must("join", { room, name: NAMES[i + 1] });
  for (let i = 0; i < bots; i++) await host.must("addBot", { level: "casual" });
  await caughtUp(players, (await host.must("configure", settings)).seq);
  return players;
}

/** The same, with the first hole dealt. */
export async function deal(servers, settings) {
  const players = await gather(servers, settings);
  await caughtUp(players, (await players[0].must("start")).seq);
  return players;
}

/** Turns up a card every turn, so a hole is soon over. */
export const hurry = ({ phase, legal, layouts, seat }) =>
  phase === "place" ? `swap ${layouts[seat].indexOf(null) + 1}` : legal[0];

/** Plays for these people until `done` accepts the table, and gives that table once all of them have seen it. */
export async function playUntil(players, done, choose = hurry) {
  for (let seq = Math.max(...players.map(({ table }) => table.seq)); ; ) {
    await caughtUp(players, seq);
    const [{ table }] = players;
    if (done(table)) {
      await caughtUp(players, table.seq);
      return table;
    }
    const mover = players.find((player) => player.table.view.legal.length > 0);
    const answer = await mover?.ask("move", { seq: mover.table.seq, move: choose(mover.table.view) });
    // A change that was made on another server may still be on its way here.
    if (answer && !answer.ok && answer.code !== "stale") throw new Error(`move was refused: ${answer.code}`);
    seq = answer?.ok ? answer.seq : seq + 1;
  }
}

/** Enters a contest, or with no code opens one. The entrant keeps their `play`. */
export async function enter(server, { contest, ...request }, options) {
  const entrant = await connect(server, options);
  const entry = await entrant.must(contest ? "enterContest" : "openContest", { contest, title: "Friday", ...request });
  return Object.assign(entrant, entry, {
    async stroke(move) {
      ({ play: entrant.play } = await entrant.must("stroke", { seq: entrant.play.seq, move }));
    },
    /** Finishes this hole, or if it is over the next, with a choice among the legal moves. */
    async playHole(choose = (moves) => moves[0]) {
      if (entrant.play.scores.length === entrant.play.hole) await entrant.stroke("next");
      while (entrant.play.scores.length < entrant.play.hole) {
        const position = { ...entrant.play, rules: entry.standings.rules, stock: Array(entrant.play.stock) };
        await entrant.stroke(choose(legalMoves(position)));
      }
    },
  });
}

export const inPhase = (phase) => (table) => table.view.phase === phase;
