import { once } from "node:events";
import WebSocket from "ws";

/**
 * A player on a real socket. It writes Socket.IO's frames itself, and parses a table only when it has something to do
 * there, because the load generator shares the server's cores.
 */
async function connect(port, onTurn) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, {
    perMessageDeflate: false,
    skipUTF8Validation: true,
  });
  await once(socket, "message");
  socket.send("40");
  await once(socket, "message");

  let answered;
  const player = {
    ask: (name, request) =>
      new Promise((resolve) => {
        answered = resolve;
        socket.send(`421${JSON.stringify([name, request])}`);
      }),
    close: () => socket.terminate(),
  };
  socket.on("error", () => {}).on("close", () => answered?.({ ok: false, code: "disconnected" }));
  socket.on("message", (frame) => {
    const kind = frame.toString("latin1", 0, 2);
    if (kind === "2") socket.send("3");
    else if (kind === "43") answered(JSON.parse(frame.toString("utf8", 3))[0]);
    else if (frame.includes('"legal":["') || frame.includes('"finished"')) {
      onTurn(player, JSON.parse(frame.toString("utf8", 2))[1]);
    }
  });
  return player;
}

/** Mostly turns up another card, so that a hole lasts about as long as between people. */
function choose({ phase, legal, layouts, seat }) {
  const hidden = layouts[seat].indexOf(null);
  if (phase === "place" && hidden >= 0 && Math.random() < 0.8) return `swap ${hidden + 1}`;
  return legal[Math.floor(Math.random() * legal.length)];
}

/** Four people who play ten-hole matches, one after another. `play()` makes the next move, and waits for its answer. */
export async function openTable(port) {
  let turn = null;
  let wake;
  const onTurn = (player, table) => {
    if (table.view.phase === "finished" && table.seat !== 0) return;
    if (table.seq >= seq) turn = { player, table };
    wake?.();
  };
  let seq = 0;
  const ask = async (player, name, request) => {
    const answer = await player.ask(name, request);
    if (!answer.ok) throw new Error(`${name} was refused: ${answer.code}`);
    seq = answer.seq;
    return answer;
  };

  const players = await Promise.all([0, 1, 2, 3].map(() => connect(port, onTurn)));
  const { room } = await ask(players[0], "create", { name: "North", rules: "standard", holes: 10 });
  for (const [i, name] of ["East", "South", "West"].entries()) await ask(players[i + 1], "join", { room, name });
  await ask(players[0], "start", {});

  return {
    async play() {
      while (!turn || turn.table.seq < seq) await new Promise((resolve) => (wake = resolve));
      const { player, table } = turn;
      if (table.view.phase === "finished") await ask(player, "rematch", {});
      else await ask(player, "move", { seq: table.seq, move: choose(table.view) });
    },
    close() {
      for (const player of players) player.close();
    },
  };
}
