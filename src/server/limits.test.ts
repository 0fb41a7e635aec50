import { RateLimiterMemory } from "rate-limiter-flexible";
import { expect, test, vi } from "vitest";
import { createLimits } from "./limits.js";

test("an address is forgotten when its last connection closes", async () => {
  const consume = vi.spyOn(RateLimiterMemory.prototype, "consume");
  const { connections } = createLimits(50);
  for (const address of ["gone", "stays", "stays"]) await connections.take(address);
  for (const address of ["gone", "stays"]) await connections.giveBack(address);
  expect(consume.mock.contexts[0].dump().storage).toMatchObject([{ key: "stays", value: 1 }]);
});
