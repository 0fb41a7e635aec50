/** All the stocks of one size that the unseen cards can become, numbered from 0. Only their ranks tell them apart. */
export interface Stocks {
  readonly count: number;
  /**
   * For each of the `stockRanks`, a draw from every stock that has that rank. A draw is packed in one
   * number, since reading these is most of the caddie's work: the stock, the stock that is left, the rank's copies.
   */
  readonly draws: readonly Int32Array[];
}

const pack = (stock: number, rest: number, copies: number): number => (stock << 17) | (rest << 3) | copies;
const stockOf = (draw: number): number => draw >> 17;
const restOf = (draw: number): number => (draw >> 3) & 0x3fff;
const copiesOf = (draw: number): number => draw & 7;

/** The stocks of each size, from the empty one up to the whole of `unseen`. */
export function stocksBySize(unseen: readonly number[]): Stocks[] {
  const most = unseen.filter((copies) => copies > 0);
  const total = most.reduce((product, copies) => product * (copies + 1), 1);
  const bySize: { count: number; draws: number[][] }[] = [];
  const numbers: number[] = [];
  // The stocks are counted through like the numbers of a mixed base, whose digits are the copies of each rank.
  const held = most.map(() => 0);
  for (let index = 0, size = 0; index < total; index++) {
    bySize[size] ??= { count: 0, draws: most.map(() => []) };
    const stocks = bySize[size];
    numbers.push(stocks.count++);
    for (let i = 0, stride = 1; i < most.length; stride *= most[i++] + 1) {
      if (held[i] > 0) stocks.draws[i].push(pack(numbers[index], numbers[index - stride], held[i]));
    }
    let digit = 0;
    for (; digit < most.length && held[digit] === most[digit]; digit++) {
      size -= held[digit];
      held[digit] = 0;
    }
    held[digit]++;
    size++;
  }
  return bySize.map(({ count, draws }) => ({ count, draws: draws.map((list) => new Int32Array(list)) }));
}

/** The larger of two numbers, with no branch to mispredict. It is exact for whole numbers below 2^52. */
const max = (a: number, b: number): number => (a + b + Math.abs(a - b)) * 0.5;

/**
 * Adds the draws of one rank to a row of `values`, which has an entry for each stock. After a draw the player takes the
 * best of the first `count` of the `choices`. They are rows of `later`, which have an entry for each stock that is left.
 * A row is given by where it starts.
 */
export function addDraws(
  draws: Int32Array,
  values: Float64Array,
  row: number,
  later: Float64Array,
  choices: Int32Array,
  count: number,
): void {
  const first = choices[0];
  const second = choices[1];
  // `| 0` spares each index a check for overflow.
  if (count === 1) {
    for (let i = 0; i < draws.length; i++) {
      const draw = draws[i];
      values[(row + stockOf(draw)) | 0] += copiesOf(draw) * later[(first + restOf(draw)) | 0];
    }
    return;
  }
  for (let i = 0; i < draws.length; i++) {
    const draw = draws[i];
    const rest = restOf(draw);
    let best = max(later[(first + rest) | 0], later[(second + rest) | 0]);
    for (let choice = 2; choice < count; choice++) best = max(best, later[(choices[choice] + rest) | 0]);
    values[(row + stockOf(draw)) | 0] += copiesOf(draw) * best;
  }
}
