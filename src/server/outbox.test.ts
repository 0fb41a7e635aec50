import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { attach } from "engine.io";
import { Server } from "socket.io";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Sender } from "ws";
import { connect, until } from "../../e2e/support/players.js";
import { attachOutbox, frame } from "./outbox.js";

test.each([0, 1, 125, 126, 65_535, 65_536, 100_000])("a frame of %i characters is as ws would write it", (length) => {
  for (const text of ["x".repeat(length), `${"x".repeat(length)}ë👍`]) {
    const expected = Buffer.concat(Sender.frame(Buffer.from(text), { fin: true, opcode: 1 }));
    expect(Buffer.from(frame(text), "latin1").equals(expected)).toBe(true);
  }
});

// None of this is in the documented interface of Socket.IO or Engine.IO. If it fails after an upgrade, read outbox.ts again.
describe("the insides that the outbox rests on", () => {
  /** A real connection, and the writes to its TCP socket. The client offers compression, as browsers do. */
  async function open({ outbox = true, ...options } = {}) {
    const http = createServer().listen(0, "127.0.0.1");
    const engine = attach(http, { path: "/socket.io", transports: ["websocket"], ...options });
    const io = new Server({ serveClient: false }).bind(engine);
    onTestFinished(() => http.close());
    await once(http, "listening");
    const url = `http://127.0.0.1:${http.address().port}`;
    const [[socket], client] = await Promise.all([once(io, "connection"), connect({ url })]);
    const tcp = socket.request.socket;
    if (outbox) attachOutbox(socket.conn, tcp);
    const write = vi.spyOn(tcp, "write");
    const written = () => write.mock.calls.map(([data, encoding]) => Buffer.from(data, encoding).toString("latin1"));
    return { io, socket, client, written };
  }

  const PACKETS = ['42["event","ë"]', '42["broadcast",1]', "430[2]"];

  /** Sends a packet in each of the three ways that the server does, in one tick. */
  async function sendAll({ io, socket, client }) {
    socket.join("room");
    socket.on("ask", (answer) => {
      socket.emit("event", "ë");
      io.to("room").emit("broadcast", 1);
      answer(2);
    });
    expect(await client.socket.emitWithAck("ask")).toBe(2);
    expect(client.heard).toEqual([
      ["event", "ë"],
      ["broadcast", 1],
    ]);
  }

  test("both packages are pinned to the versions that are tested here", () => {
    const read = (path) => JSON.parse(readFileSync(path, "utf8"));
    for (const name of ["engine.io", "socket.io"]) {
      expect(read("package.json").dependencies[name]).toBe(read(`node_modules/${name}/package.json`).version);
    }
  });

  test("left alone, Engine.IO writes the same bytes to the request's own socket", async () => {
    const line = await open({ outbox: false });
    await sendAll(line);
    expect(line.written().join("")).toBe(PACKETS.map(frame).join(""));
  });

  test("events, broadcasts and answers all pass through the connection's write, and so leave together", async () => {
    const line = await open();
    await sendAll(line);
    expect(line.written()).toEqual([PACKETS.map(frame).join("")]);
  });

  test("the heartbeat goes round the outbox, and is never cut by it", async () => {
    const { socket, client } = await open({ pingInterval: 1 });
    let beats = 0;
    socket.conn.on("heartbeat", () => socket.emit("beat", ++beats));
    await until(() => client.heard.length >= 20);
    expect(client.events("beat")).toEqual(client.heard.map((_, i) => i + 1));
  });

  test("a connection is not open once it is asked to close, so nothing follows its goodbye", async () => {
    const { socket, client, written } = await open();
    socket.conn.close();
    socket.conn.write('2["late"]');
    await until(() => client.socket.disconnected);
    expect(written().join("")).not.toContain("late");
  });
});
