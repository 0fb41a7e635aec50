import type { ReactNode } from "react";
import type { Suit as SuitLetter } from "../../../cards/card.js";

/** Each fits a square of 100 around the origin. */
const SHAPES: Readonly<Record<SuitLetter, string>> = {
  C: "M0-49a22 22 0 0 1 17 36a22 22 0 1 1-12 34q2 19 13 28h-36q11-9 13-28a22 22 0 1 1-12-34a22 22 0 0 1 17-36z",
  D: "M0-50Q18-22 40 0Q18 22 0 50Q-18 22-40 0Q-18-22 0-50z",
  H: "M0 47C-14 25-47 4-47-21c0-15 10-25 24-25c12 0 20 8 23 18c3-10 11-18 23-18c14 0 24 10 24 25C47 4 14 25 0 47z",
  S: "M0-50C13-29 45-12 45 11c0 13-9 21-20 21c-9 0-16-4-20-11q2 19 13 28h-36q11-9 13-28c-4 7-11 11-20 11c-11 0-20-8-20-21C-45-12-13-29 0-50z",
};

export function Suit({ suit, className }: { readonly suit: SuitLetter; readonly className: string }): ReactNode {
  return (
    <svg className={className} viewBox="-50 -50 100 100" aria-hidden="true">
      <path d={SHAPES[suit]} />
    </svg>
  );
}

const sides = (...heights: number[]): number[][] =>
  heights.flatMap((y) => [
    [-1, y],
    [1, y],
  ]);
const middle = (...heights: number[]): number[][] => heights.map((y) => [0, y]);

/** Where the pips of a two to a ten lie, from −1 to 1 across and down. */
const PIPS: Readonly<Record<number, number[][] | undefined>> = {
  2: middle(-0.8, 0.8),
  3: middle(-1, 0, 1),
  4: sides(-0.8, 0.8),
  5: [...sides(-0.9, 0.9), ...middle(0)],
  6: sides(-1, 0, 1),
  7: [...sides(-1, 0, 1), ...middle(-0.5)],
  8: [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  10: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};

/** The pattern of a number card, which only a large card has room for. */
export function Pips({ suit, rank }: { readonly suit: SuitLetter; readonly rank: number }): ReactNode {
  const pips = PIPS[rank];
  if (!pips) return null;
  const size = rank > 8 ? 0.205 : 0.245;
  return (
    <svg className="pips" viewBox="-44 -48 88 96" aria-hidden="true">
      {pips.map(([x, y]) => (
        <path
          key={`${x} ${y}`}
          d={SHAPES[suit]}
          transform={`translate(${25 * x} ${33 * y}) scale(${y > 0 ? -size : size})`}
        />
      ))}
    </svg>
  );
}

/** What a joker has for a rank. */
export function Star(): ReactNode {
  return (
    <svg className="star" viewBox="-50 -50 100 100" aria-hidden="true">
      <path d="M0-48L14-16L48-13L22 10L30 44L0 26L-30 44L-22 10L-48-13L-14-16z" />
    </svg>
  );
}

/** And for a picture: a cap and bells. */
export function Jester(): ReactNode {
  return (
    <svg className="emblem" viewBox="-50 -50 100 100" aria-hidden="true">
      <path fill="var(--card-red)" d="M-18 30Q-20-14 0-38Q20-14 18 30z" />
      <path d="M-28 30Q-24 2-42-4Q-8-22 0 30zM28 30Q24 2 42-4Q8-22 0 30z" />
      <path
        fill="var(--accent)"
        d="M-31 28h62v12h-62zM0-49a7 7 0 1 0 .1 0zM-43-6a7 7 0 1 0 .1 0zM43-6a7 7 0 1 0 .1 0z"
      />
    </svg>
  );
}
