import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { underpar } from "../../e2e/support/command.js";
import { connect, gather, until } from "../../e2e/support/players.js";
import { startServer } from "../../e2e/support/server.js";
import { SERVER_MARK } from "../protocol/page.js";
import { CONNECTIONS, REACTIONS_IN_TEN_SECONDS, TABLES_AN_HOUR, WRONG_CODES_IN_TEN_MINUTES } from "./limits.js";

const server = await startServer({ flags: ["--rate-limit", "150", "--trust-proxy", "loopback"] });
afterAll(server.close);

const get = (path, headers = {}) => fetch(`${server.url}${path}`, { headers });

/** A connection that the proxy says is from this address. */
const from = (address) => connect(server, { extraHeaders: { "x-forwarded-for": address } });

test("the page has a strict policy that works over plain http, and is always revalidated", async () => {
  const { status, headers } = await get("/");
  expect([status, headers.get("cache-control")]).toEqual([200, "no-cache"]);
  expect(headers.get("content-security-policy")).toMatch(/default-src 'none';script-src 'self';style-src 'self';/);
  expect(headers.get("content-security-policy")).not.toMatch(/unsafe|upgrade-insecure/);
  expect(headers.has("strict-transport-security")).toBe(false);
  expect(headers.get("x-ratelimit-limit")).toBe("30000");
});

test("hashed files are compressed, and cached for good", async () => {
  const scripts = readdirSync(new URL("../../dist/web/assets", import.meta.url));
  const script = scripts.find((name) => /^index.*\.js$/.test(name));
  const response = await get(`/assets/${script}`, { "accept-encoding": "gzip" });
  expect(response.headers.get("content-encoding")).toBe("gzip");
  expect(response.headers.get("cache-control")).toContain("immutable");
  expect((await response.text()).length).toBeGreaterThan(1000);
});

test.each(["/assets/gone.js", "/%2e%2e%2fcli/main.js", "/%00"])("%s is not served", async (path) => {
  expect([400, 403, 404]).toContain((await get(path)).status);
});

test("an unknown address gets a page with a way home", async () => {
  const response = await get("/no/such/page");
  expect([response.status, response.headers.get("refresh")]).toEqual([404, "0; url=/#/no/such/page"]);
  expect(await response.text()).toContain('<a href="/">');
});

test("a private link that reaches the server is sent on to the app, and is not logged", async ({ onTestFinished }) => {
  const logging = await startServer({ flags: ["--log-level", "info"] });
  onTestFinished(logging.close);
  const path = "/room/BKTRZF/seat/secret0123456789";
  for (const address of [
    `%23${path}`,
    `?a=b%23${path}.`,
    `%2523${path}`,
    `%23${path}%`,
    encodeURIComponent(`#${path}`),
  ]) {
    const { status, headers } = await fetch(`${logging.url}/${address}`, { redirect: "manual" });
    expect([status, headers.get("location")]).toEqual([302, `/#${path}`]);
  }
  await fetch(logging.url + path);
  await fetch(`${logging.url}/health`);
  await until(() => logging.stderr.includes('"url":"/health"'));
  expect(logging.stderr).not.toMatch(/secret|BKTRZF/);
});

test("only the server's page has its mark, and with --url a link's picture has a whole address", async () => {
  const url = "https://example.com/golf";
  const named = await startServer({ flags: ["--url", url, "--expire-days", "7", "--no-sync"] });
  onTestFinished(named.close);
  const folder = join(named.data, "site");
  expect(underpar(["site", folder, "--url", url]).status).toBe(0);
  const served = await (await fetch(`${named.url}/index.html`)).text();
  const written = readFileSync(join(folder, "index.html"), "utf8");
  for (const page of [served, written]) {
    expect(page).toContain('property="og:title" content="Underpar"');
    expect(page).toContain(`property="og:image" content="${url}/preview.jpg"`);
  }
  expect([served, written].map((page) => page.includes(SERVER_MARK))).toEqual([true, false]);
  expect((await get("/preview.jpg")).headers.get("content-type")).toBe("image/jpeg");

  const retention = await (await fetch(`${named.url}/retention`)).json();
  expect(retention).toEqual({ days: 7, syncDays: null, inMemory: false, logsAddresses: false });
});

test("health names the server, and tells only its own machine of the network", async () => {
  expect(await (await get("/health")).json()).toEqual({ ok: true, name: "underpar", network: null });
  const proxied = await get("/health", { "x-forwarded-for": "203.0.113.1" });
  expect(await proxied.json()).toEqual({ ok: true, name: "underpar" });
});

test("metrics count requests, tables and commits", async () => {
  await gather([server]);
  const metrics = await (await get("/metrics")).text();
  for (const line of [
    'requests_total{request="create",code="ok"} 1',
    "tables 1",
    "commit_seconds_count 1",
    "bot_moves_waiting 0",
  ]) {
    expect(metrics).toContain(`underpar_${line}\n`);
  }
});

test("only WebSockets are served, and not to another site's page", async () => {
  await expect(connect(server, { transports: ["polling"] })).rejects.toThrow();
  await expect(connect(server, { extraHeaders: { origin: "https://example.com" } })).rejects.toThrow();
  expect((await connect(server, { extraHeaders: { origin: server.url } })).socket.connected).toBe(true);
});

test("a flood of requests is refused on its own connection, for a second", async () => {
  const [flooder, neighbour] = [await connect(server), await connect(server)];
  const answers = await Promise.all(Array.from({ length: 1000 }, () => flooder.ask("start")));
  expect(answers.slice(0, 150).every(({ code }) => code === "not-seated")).toBe(true);
  expect(answers.map(({ code }) => code)).toContain("rate-limited");
  expect((await neighbour.ask("start")).code).toBe("not-seated");
  await until(async () => (await flooder.ask("start")).code === "not-seated");
});

test("an address that guesses codes is shut out, but keeps its seats", async () => {
  const [{ room, token }] = await gather([server]);
  const guessers = await Promise.all(Array.from({ length: 5 }, () => from("203.0.113.2")));
  await guessers[0].must("watch", { room });
  for (let i = 0; i < WRONG_CODES_IN_TEN_MINUTES; i++) {
    expect((await guessers[i % 5].ask(i % 2 ? "watch" : "resume", { room: "BBBBBB", token })).code).toBe("no-room");
  }
  // What the client itself wrote in the header, before the proxy's entry, is not believed.
  const again = await from("198.51.100.1, 203.0.113.2");
  expect((await again.ask("join", { room, name: "Al" })).code).toBe("rate-limited");
  expect((await again.ask("resume", { room, token: "guess" })).code).toBe("rate-limited");
  await again.must("resume", { room, token });
  await (await from("203.0.113.3")).must("join", { room, name: "Al" });
});

test("an address makes only so many tables, and an IPv6 network is one address", async () => {
  const codes = [];
  for (let i = 0; i <= TABLES_AN_HOUR; i++) {
    codes.push((await (await from(`2001:db8::${i + 1}`)).ask("create", { name: "Al" })).code);
  }
  expect(codes).toEqual([...Array(TABLES_AN_HOUR), "rate-limited"]);
});

test("an address holds only so many connections", async () => {
  const [first] = await Promise.all(Array.from({ length: CONNECTIONS }, () => from("203.0.113.4")));
  await expect(from("203.0.113.4")).rejects.toThrow("websocket error");
  first.socket.close();
  await until(() => from("203.0.113.4").catch(() => null));
});

test("health and metrics are outside the limit on pages", async () => {
  for (const path of ["/health", "/metrics"]) expect((await get(path)).headers.has("x-ratelimit-limit")).toBe(false);
});

test("a seat has only so many reactions", async () => {
  const [host] = await gather([server]);
  const react = () => host.ask("react", { reaction: "wow" });
  const answers = await Promise.all(Array.from({ length: REACTIONS_IN_TEN_SECONDS + 1 }, react));
  expect(answers.map(({ code }) => code)).toEqual([...Array(REACTIONS_IN_TEN_SECONDS), "rate-limited"]);
});
