import { expect, test } from "vitest";
import { Sender } from "ws";
import { frame } from "./outbox.js";

test.each([0, 1, 125, 126, 65_535, 65_536, 100_000])("a frame of %i characters is as ws would write it", (length) => {
  for (const text of ["x".repeat(length), `${"x".repeat(length)}ë👍`]) {
    const expected = Buffer.concat(Sender.frame(Buffer.from(text), { fin: true, opcode: 1 }));
    expect(Buffer.from(frame(text), "latin1").equals(expected)).toBe(true);
  }
});
