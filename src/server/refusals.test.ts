import fc from "fast-check";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { connect, deal, gather, hurry, inPhase, playUntil, rejoin, until } from "../../e2e/support/players.js";
import { startServer } from "../../e2e/support/server.js";

const server = await startServer();
afterAll(server.close);

const four = [server, server, server, server];
const anyMove = fc.constantFrom("reveal 1 7", "deck", "centre", "take 0", "take 1", "swap 3", "discard");
const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.uint8Array());
const notText = junk.filter((value) => typeof value !== "string");

/** Requests that no room accepts from anyone. */
const malformed = fc.oneof(
  fc.tuple(fc.constantFrom("create", "join", "resume", "watch", "move", "addBot", "setLevel", "handSeat"), junk),
  fc.tuple(fc.constantFrom("toString", "__proto__", "constructor", "depart", "table", "", 7), junk),
  fc.tuple(fc.constant("move"), fc.record({ seq: junk, move: notText })),
  fc.tuple(fc.constant("configure"), fc.record({ turnLimit: fc.constantFrom(0, 3601, 1.5) })),
  fc.tuple(fc.constant("configure"), fc.record({ holes: fc.constantFrom(0, 1.5, 11, "3", null) })),
  fc.tuple(fc.constantFrom("configure", "create"), fc.constant({ name: "North", rules: "hard" })),
  fc.tuple(fc.constant("configure"), fc.record({ wait: fc.constantFrom(0, -1, 3601, "90") })),
  fc.tuple(fc.constant("removeSeat"), fc.record({ seat: fc.constantFrom(-1, 6, 0.5, "1", "length") })),
);

const HOSTS_REQUESTS = [
  ["addBot", { level: "club" }],
  ["setLevel", { seat: 0, level: "club" }],
  ["removeSeat", { seat: 0 }],
  ["configure", { coach: true }],
  ["handSeat", { seat: 0, watcher: "x" }],
  ["restoreSeat", { name: "East" }],
  ["playTurn", { seq: 1 }],
  ["start", {}],
  ["rematch", {}],
  ["reopen", {}],
];

test.each(["reveal", "draw", "place"])(
  "bad requests in the %s phase are refused, and change nothing",
  async (phase) => {
    const players = await deal(four);
    const before = await playUntil(players, inPhase(phase));
    const { seq, view } = before;
    const mover = players[view.turn];
    const [watcher, stranger] = [await connect(server), await connect(server)];
    await watcher.must("watch", { room: mover.room });
    const everyone = [...players, watcher, stranger];
    const from = (senders) => fc.constantFrom(...senders.map((sender) => everyone.indexOf(sender)));
    const moves = (seq, move) => fc.tuple(fc.constant("move"), fc.record({ seq, move, seat: fc.constant(view.turn) }));
    const legal = fc.constantFrom(...mover.table.view.legal);
    const illegal = fc.oneof(anyMove, fc.string()).filter((move) => !mover.table.view.legal.includes(move));
    const otherSeq = fc.integer({ min: -1, max: seq + 3 }).filter((other) => other !== seq);
    const now = fc.constant(seq);

    const cases = fc.oneof(
      fc.tuple(from(everyone), malformed, fc.constant(/^bad-request$/)),
      fc.tuple(from(players.filter((one) => one !== mover)), moves(now, legal), fc.constant(/^not-your-turn$/)),
      fc.tuple(from([watcher, stranger]), moves(now, legal), fc.constant(/^not-seated$/)),
      fc.tuple(from([mover]), moves(otherSeq, legal), fc.constant(/^stale$/)),
      fc.tuple(from([mover]), moves(now, illegal), fc.constant(/^(unknown-move|wrong-phase|own-pile|empty-pile)$/)),
      fc.tuple(from(everyone.slice(1)), fc.constantFrom(...HOSTS_REQUESTS), fc.constant(/^not-(host|seated)$/)),
    );
    await fc.assert(
      fc.asyncProperty(cases, async ([sender, [name, request], code]) => {
        const { sentence: _, ...refusal } = await everyone[sender].ask(name, request);
        expect(refusal).toEqual({
          ok: false,
          code: expect.stringMatching(code),
          message: expect.stringMatching(/\w/),
        });
      }),
      { numRuns: 200 },
    );
    expect((await rejoin(server, players[0])).table).toEqual(before);
    expect(server.stderr).toBe("");
  },
);

test("a refusal at the door says what is wrong", async () => {
  const [{ room, token }] = await gather([server]);
  const stranger = await connect(server);
  const codeOf = async (name, request) => (await stranger.ask(name, request)).code;
  expect(await codeOf("join", { room: "BBBBBB", name: "Al" })).toBe("no-room");
  expect(await codeOf("join", { room: "hello", name: "Al" })).toBe("bad-code");
  expect(await codeOf("join", { room, name: " " })).toBe("bad-name");
  expect(await codeOf("join", { room, name: "x".repeat(21) })).toBe("bad-name");
  expect(await codeOf("resume", { room, token: token.slice(1) })).toBe("bad-token");
  expect((await stranger.ask("create", { name: "Al", rules: "golf" })).message).toMatch(/^create\.rules: .*grid/);
});

test("a request with no body, or no wish for an answer, does no harm", async () => {
  const [host] = await gather([server], { bots: 3 });
  host.socket.emit("move");
  host.socket.emit("move", 1, 2, 3);
  expect((await host.socket.emitWithAck("start")).ok).toBe(true);
});

test("a message over the limit closes its own connection only", async () => {
  const [host, east] = await gather([server, server]);
  east.socket.emit("move", { seq: 1, move: "x".repeat(5000) });
  await until(() => east.socket.disconnected && !host.presence.seats[1].connected);
  expect((await rejoin(server, east)).table.seq).toBe(host.table.seq);
});

test("a client that only answers tables gets through a match, though its moves are rate-limited", async () => {
  const limited = await startServer({ flags: ["--rate-limit", "8"] });
  onTestFinished(limited.close);
  const [player] = await deal([limited], { bots: 3 });
  await playUntil([player], ({ view }) => view.turn === 0);
  const flood = Array.from({ length: 50 }, () => player.ask("record"));
  expect((await player.move(hurry(player.table.view))).code).toBe("rate-limited");
  await Promise.all(flood);
  player.socket.on("table", ({ view }) => view.legal.length > 0 && player.move(hurry(view)));
  await player.sees(inPhase("finished"));
});
