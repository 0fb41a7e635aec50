import { expect, test } from "vitest";
import { parseDestination } from "./destination.js";

test.each([
  ["bkt rzf", "/room/BKTRZF"],
  ["#BKTRZF", "/room/BKTRZF"],
  ["https://cards.example/#/contest/BKTRZF", "/contest/BKTRZF"],
  ["We are #1! Come to https://cards.example/?x=1#/club/BKTRZF. See you there", "/club/BKTRZF"],
  ["https://cards.example/%23/devices/a-B_c9", "/devices/a-B_c9"],
  ["http://10.0.0.2:4653/#/room/BKTRZF/seat/secret_Key", "/room/BKTRZF/seat/secret_Key"],
])("%s leads to %s", (text, path) => expect(parseDestination(text)).toEqual({ ok: true, value: path }));

test.each(["", "hello", "https://cards.example/", "https://cards.example/#/"])("%j is refused", (text) =>
  expect(parseDestination(text)).toMatchObject({ ok: false, code: "bad-code" }),
);
