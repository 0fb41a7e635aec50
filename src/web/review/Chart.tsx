import type { PointerEvent, ReactNode } from "react";
import type { ReviewStep } from "../../golf/caddie/review.js";
import { DRAW } from "../../golf/rules.js";

/** How near to a mark, in pixels, a tap is taken to mean it. */
const REACH = 12;
/** The part of a draw's width that shows the choice to draw. The rest shows its luck. */
const CHOICE = 0.25;

interface Props {
  readonly steps: readonly ReviewStep[];
  readonly luck: readonly number[];
  /** How many moves the hole had. */
  readonly length: number;
  readonly at: number;
  readonly onSeek: (at: number) => void;
}

/** The chance to win, move by move. Choices are solid and luck is dashed. */
export function Chart({ steps, luck, length, at, onSeek }: Props): ReactNode {
  const odds = (point: number): number | undefined =>
    steps[point]?.before ?? (steps[point - 1] && steps[point - 1].after + luck[point - 1]);
  const highest = Math.max(0.01, ...steps.flatMap((step, i) => [step.before, step.after + luck[i]]));
  const ceiling = [0.1, 0.25, 0.5].find((ceiling) => highest <= ceiling) ?? 1;
  const xy = (point: number, odds: number): string => `${point} ${1 - odds / ceiling}`;
  const place = (point: number, odds = 0): { left: string; bottom: string } => ({
    left: `${(100 * point) / length}%`,
    bottom: `${(100 * odds) / ceiling}%`,
  });

  const legs = steps.map(({ move, before, after }, i) => {
    const end = xy(i + 1, after + luck[i]);
    return { start: xy(i, before), turn: move === DRAW ? xy(i + CHOICE, after) : end, end };
  });
  const marks = steps.flatMap((step, i) => (step.marked ? [i] : []));

  const point = ({ buttons, clientX, currentTarget }: PointerEvent): void => {
    if (buttons !== 1) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const exact = ((clientX - left) / width) * length;
    const [mark] = marks.toSorted((a, b) => Math.abs(a - exact) - Math.abs(b - exact));
    onSeek(Math.abs(mark - exact) * (width / length) < REACH ? mark : Math.round(exact));
  };

  return (
    <div
      className="chart"
      role="slider"
      tabIndex={0}
      aria-label="Chance to win, move by move"
      aria-valuemin={0}
      aria-valuemax={length}
      aria-valuenow={at}
      aria-valuetext={at < length ? `Move ${at + 1}` : "The end"}
      onPointerDown={point}
      onPointerMove={point}
    >
      <small>{100 * ceiling}%</small>
      <svg viewBox={`0 0 ${length} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path
          className="area"
          d={`M0 1${legs.map(({ start, turn, end }) => `L${start}L${turn}L${end}`).join("")}V1z`}
        />
        <path className="cursor" d={`M${at} 0V1`} />
        <path className="luck" d={legs.map(({ turn, end }) => (turn === end ? "" : `M${turn}L${end}`)).join("")} />
        <path className="choices" d={legs.map(({ start, turn }) => `M${start}L${turn}`).join("")} />
      </svg>
      {odds(at) !== undefined && <i className="here" style={place(at, odds(at))} />}
      {marks.map((mark) => (
        <i key={mark} className="slip" style={place(mark, odds(mark))} />
      ))}
    </div>
  );
}
