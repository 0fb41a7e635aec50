import { describe, expect, test } from "vitest";
import { cleanPath, pathOfLink } from "./link.js";

const HOME = "https://cards.example/";

const CHANGES = {
  "as it was made": (path) => `${HOME}#${path}`,
  "with a full stop": (path) => `${HOME}#${path}.`,
  "in brackets": (path) => `${HOME}#${path}),`,
  "in encoded quotes": (path) => `${HOME}#${path}%E2%80%9D`,
  "in a Japanese sentence": (path) => `${HOME}#${path}${encodeURI("。来てね")}`,
  "with a slash": (path) => `${HOME}#${path}/`,
  "with a query before": (path) => `${HOME}?utm_source=a#${path}`,
  "with a query after": (path) => `${HOME}#${path}?utm_source=a/b&c=d`,
  "with a query on both sides": (path) => `${HOME}?a=b#${path}&fbclid=c`,
  "with # encoded": (path) => `${HOME}%23${path}`,
  "with # encoded after a query": (path) => `${HOME}?a=b%23${path}`,
  "with / encoded": (path) => `${HOME}#${encodeURIComponent(path)}`,
  "encoded twice": (path) => HOME + encodeURIComponent(encodeURIComponent(`#${path}/!`)),
};

describe.each(Object.entries(CHANGES))("a link %s", (_, change) => {
  test.each([
    "/",
    "/golf/easy/24",
    "/golf/golf/TH-8H2C-JD5H-9S-----",
    "/daily/2026-12-25",
    "/room/BKTRZF/seat/a-B_c0123456789abcdef_",
    "/contest/BKTRZF/play",
  ])("leads to %s", (path) => {
    expect(pathOfLink(change(path))).toBe(path);
  });
});

test.each([
  ["/golf/easy/24_", "/golf/easy/24"],
  ["/daily/2026-12-25-", "/daily/2026-12-25"],
  ["/golf/easy/1.5", "/golf/easy/1.5"],
  ["/room/%E0%A4", "/room/%E0%A4"],
  ["//other.example", "/other.example"],
])("the path %s is read as %s", (path, clean) => {
  expect(cleanPath(path)).toBe(clean);
});

test("an address with no # leads nowhere in particular", () => {
  expect(pathOfLink(`${HOME}?a=b`)).toBeUndefined();
});
