import { setTimeout as sleep } from "node:timers/promises";

const MAX_BATCH = 1000;

/** While items come faster than one at a time, batches begin at least this far apart. */
const BUSY_GAP_MS = 8;

/**
 * Turns work on many items into work on one. Whatever arrives while a batch is being done makes up the next,
 * so a quiet server adds no delay, and a busy one pays for one sync where it would pay for hundreds.
 */
export function batched<Item, Outcome>(work: (items: Item[]) => Promise<Outcome>): (item: Item) => Promise<Outcome> {
  const waiting: { item: Item; settle: (outcome: Promise<Outcome>) => void }[] = [];
  let working = false;

  async function drain(): Promise<void> {
    while (waiting.length > 0) {
      const batch = waiting.splice(0, MAX_BATCH);
      const outcome = work(batch.map(({ item }) => item));
      for (const { settle } of batch) settle(outcome);
      await Promise.allSettled([outcome, batch.length > 1 && sleep(BUSY_GAP_MS)]);
    }
    working = false;
  }

  return (item) =>
    new Promise((settle) => {
      waiting.push({ item, settle });
      if (!working) setImmediate(drain);
      working = true;
    });
}
