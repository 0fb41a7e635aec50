import { renderUnicodeCompact } from "uqr";
import { expect, test } from "vitest";
import { addressReader, urlsOf } from "./addresses.js";
import { welcome } from "./welcome.js";

test.each([
  ["127.0.0.1", "http://127.0.0.1:80", []],
  ["::1", "http://[::1]:80", []],
  ["192.168.1.5", "http://192.168.1.5:80", ["http://192.168.1.5:80"]],
])("a server on %s is at %s", (address, local, network) => {
  expect(urlsOf({ address, port: 80 })).toEqual({ local, network });
});

test("a server on every address is opened at one that exists", () => {
  const { local, network } = urlsOf({ address: "0.0.0.0", port: 80 });
  expect(local).toBe("http://127.0.0.1:80");
  expect(network.join()).not.toMatch(/\/\/(0\.0\.0\.0|127\.)/);
});

test("X-Forwarded-For is believed only from a trusted proxy", () => {
  const request = { socket: { remoteAddress: "10.0.0.1" }, headers: { "x-forwarded-for": "203.0.113.1" } };
  expect(addressReader([])(request)).toBe("10.0.0.1");
  expect(addressReader(["loopback"])(request)).toBe("10.0.0.1");
  expect(addressReader(["10.0.0.0/8"])(request)).toBe("203.0.113.1");
});

test.each([
  ["203.0.113.1:50123", "203.0.113.1"],
  ["[2001:db8::1]:50123", "2001:db8::"],
  ["2001:db8::1:2", "2001:db8::"],
])("a client that the proxy calls %s counts as %s", (client, address) => {
  const request = { socket: { remoteAddress: "127.0.0.1" }, headers: { "x-forwarded-for": client } };
  expect(addressReader(["loopback"])(request)).toBe(address);
});

test("a proxy is named by its address", () => {
  expect(() => addressReader(["loopback", "nginx"])).toThrow('"nginx" is not a proxy\'s address');
});

test("on a network, every address is printed after the local one, and the first has a QR code", () => {
  const urls = ["http://127.0.0.1:4653", "http://192.168.1.5:4653", "http://10.0.0.2:4653"];
  const text = welcome({ local: urls[0], network: urls.slice(1) }, "0.0.0.0", (line) => `<${line}>`);
  expect(text.match(/http:\S+/g)).toEqual(urls);
  expect(text).toContain(`<${renderUnicodeCompact(urls[1], { border: 2 }).replaceAll("\n", ">\n<")}>`);
});

test("with no network, it does not ask for the flag that it was given", () => {
  const text = welcome({ local: "http://127.0.0.1:4653", network: [] }, "0.0.0.0", String);
  expect(text).toContain("no network");
  expect(text).not.toContain("--host");
});
