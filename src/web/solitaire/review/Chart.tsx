import { t } from "@lingui/core/macro";
import type { PointerEvent, ReactNode } from "react";
import { formatScore } from "../../../cards/words.js";
import type { Goal, Judgement } from "../../../golf/review.js";
import { DRAW } from "../../../golf/rules.js";
import { formatPercent } from "../../base/language/formats.js";

/** How near to a mark, in pixels, a tap is taken to mean it. */
const REACH = 12;
/** The part of a draw's width that shows the choice to draw. The rest shows its luck. */
const CHOICE = 0.25;
/** The fewest strokes from top to bottom, so that a trifle does not look like a cliff. */
const LEAST_SPAN = 4;

interface Props {
  readonly goal: Goal;
  readonly moves: string;
  readonly judgements: readonly Judgement[];
  readonly luck: readonly number[];
  readonly at: number;
  readonly onSeek: (at: number) => void;
}

/** The figures at the top and at the foot. Up is better, for either goal. */
function scaleOf(figures: readonly number[], goal: Goal): [top: number, foot: number] {
  if (goal === "win") return [[0.1, 0.25, 0.5].find((top) => Math.max(...figures) <= top) ?? 1, 0];
  const top = Math.floor(Math.min(...figures));
  return [top, Math.max(Math.ceil(Math.max(...figures)), top + LEAST_SPAN)];
}

/** The expected score or the chance to win, move by move. Choices are solid and luck is dashed. */
export function Chart({ goal, moves, judgements, luck, at, onSeek }: Props): ReactNode {
  const { length } = moves;
  if (judgements.length === 0) return <div className="chart" />;

  // Before each move, and after the last.
  const figures = [judgements[0].before, ...judgements.map(({ after }, i) => after + luck[i])];
  const [top, foot] = scaleOf([...figures, ...judgements.map(({ after }) => after)], goal);
  const depth = (figure: number): number => (figure - top) / (foot - top);
  const xy = (point: number, figure: number): string => `${point} ${depth(figure)}`;
  const place = (point: number): { left: string; top: string } => ({
    left: `${(100 * point) / length}%`,
    top: `${100 * depth(figures[point])}%`,
  });
  const label = (figure: number): string => (goal === "win" ? formatPercent(figure) : formatScore(figure));

  const legs = judgements.map(({ after }, i) => {
    const end = xy(i + 1, figures[i + 1]);
    return { start: xy(i, figures[i]), turn: moves[i] === DRAW ? xy(i + CHOICE, after) : end, end };
  });
  const marks = judgements.flatMap(({ marked }, i) => (marked ? [i] : []));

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
      aria-label={goal === "win" ? t`Chance to win, move by move` : t`Expected score, move by move`}
      aria-valuemin={0}
      aria-valuemax={length}
      aria-valuenow={at}
      aria-valuetext={at < length ? t`Move ${{ move: at + 1 }}` : t`The end`}
      onPointerDown={point}
      onPointerMove={point}
    >
      <small>{label(top)}</small>
      <small>{label(foot)}</small>
      <svg viewBox={`0 0 ${length} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path
          className="area"
          d={`M0 1${legs.map(({ start, turn, end }) => `L${start}L${turn}L${end}`).join("")}V1z`}
        />
        <path className="cursor" d={`M${at} 0V1`} />
        <path className="luck" d={legs.map(({ turn, end }) => (turn === end ? "" : `M${turn}L${end}`)).join("")} />
        <path className="choices" d={legs.map(({ start, turn }) => `M${start}L${turn}`).join("")} />
      </svg>
      {at < figures.length && <i className="here" style={place(at)} />}
      {marks.map((mark) => (
        <i key={mark} className="slip" style={place(mark)} />
      ))}
    </div>
  );
}
