import { once } from "node:events";
import { connect as dial } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import which from "which";
import { connect, deal, gather, inPhase, playUntil, until } from "../../e2e/support/players.js";
import { startServer } from "../../e2e/support/server.js";

async function serve(options) {
  const server = await startServer(options);
  onTestFinished(server.close);
  return server;
}

test.skipIf(!which.sync("prlimit", { nothrow: true }))(
  "with few files to open it refuses connections, plays on, and closes those that stay silent",
  async () => {
    const server = await serve({ files: 256 });
    const [host] = await gather([server]);
    const silent = Array.from({ length: 300 }, () =>
      dial(server.port, "127.0.0.1")
        .on("error", () => {})
        .resume(),
    );
    const closings = silent.map((socket) => once(socket, "close").catch(() => {}));
    await Promise.race(closings);

    for (const level of ["casual", "club", "expert"]) await host.must("addBot", { level });
    await host.must("start");
    await playUntil([host], ({ view }) => view.turns.every(Boolean));
    await Promise.all(closings);

    const players = await Promise.allSettled(Array.from({ length: 250 }, () => connect(server)));
    expect(new Set(players.map(({ status }) => status))).toEqual(new Set(["fulfilled", "rejected"]));
    expect((await fetch(`${server.url}/health`)).status).toBe(200);
    expect(server.stderr).toBe("");
  },
);

test("a client in a send loop is closed, and its neighbour is not", async () => {
  const server = await serve({ flags: ["--rate-limit", "10"] });
  const [stuck, neighbour] = [await connect(server), await connect(server)];
  const loop = async () => {
    for (let sent = 0; sent < 5000; sent++) await stuck.ask("start");
  };
  await expect(loop()).rejects.toThrow("disconnected");
  await neighbour.must("ping");
});

test("a client that stops reading is dropped before its answers pile up, and SIGHUP is a clean stop", async () => {
  const server = await serve();
  const [host, deaf] = await deal([server, server], { bots: 2 });
  await playUntil([host, deaf], inPhase("finished"));
  deaf.socket.io.engine.transport.ws.pause();
  // Each answer is some 1,500 bytes, so this is more than the system's buffers hold.
  for (let sent = 0; sent < 20_000 && host.presence.seats[1].connected; sent += 100) {
    for (let i = 0; i < 100; i++) deaf.socket.emit("record", {}, () => {});
    await host.must("record");
  }
  await until(() => !host.presence.seats[1].connected);
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  expect(Number(metrics.match(/request="record",code="ok"} (\d+)/)[1])).toBeLessThan(15_000);
  expect(await server.kill("SIGHUP")).toBe(0);
});
