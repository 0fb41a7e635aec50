import type { Random } from "../cards/random.js";

const SIZE = 624;
const SHIFT = 397;

const spread = (word: number, factor: number): number => Math.imul(word ^ (word >>> 30), factor);

/** The state that every key is mixed into. */
const BASE = new Int32Array(SIZE).fill(19650218);
for (let i = 1; i < SIZE; i++) BASE[i] = spread(BASE[i - 1], 1812433253) + i;

/** MT19937, giving the numbers that Python's `random.random()` gives after `random.seed(seed)`. */
export function mersenneTwister(seed: bigint): Random {
  const key: number[] = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) key.push(Number(rest & 0xffffffffn));

  const state = BASE.slice();
  let at = 1;
  for (let step = 0; step < 2 * SIZE - 1; step++) {
    const k = step % key.length;
    state[at] =
      step < SIZE
        ? (state[at] ^ spread(state[at - 1], 1664525)) + key[k] + k
        : (state[at] ^ spread(state[at - 1], 1566083941)) - at;
    if (++at === SIZE) {
      state[0] = state[SIZE - 1];
      at = 1;
    }
  }
  state[0] = 0x80000000;

  // A deal needs only 102 words, so each is twisted when it is asked for.
  at = 0;
  const word = (): number => {
    const next = (at + 1) % SIZE;
    const joined = (state[at] & 0x80000000) | (state[next] & 0x7fffffff);
    let y = state[(at + SHIFT) % SIZE] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[at] = y;
    at = next;
    y ^= y >>> 11;
    y ^= (y << 7) & 0x9d2c5680;
    y ^= (y << 15) & 0xefc60000;
    return y ^ (y >>> 18);
  };
  return () => ((word() >>> 5) * 2 ** 26 + (word() >>> 6)) / 2 ** 53;
}
