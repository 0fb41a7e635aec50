import { ChevronLeft, ChevronRight, RotateCcw } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { shortName } from "../../cards/card.js";
import { count, formatScore } from "../../cards/words.js";
import { type AnyRecord, GAMES } from "../../games.js";
import { turnOf } from "../../match/match.js";
import { splitMove } from "../../match/move.js";
import { statesOf } from "../../match/record.js";
import type { Seat } from "../../match/seats.js";
import { viewOf } from "../../match/view.js";
import { paths } from "../paths.js";
import { useKeys } from "../table/keys.js";
import { Caption, Screen } from "../table/Screen.js";
import { Button } from "../ui/Button.js";
import { Select } from "../ui/fields.js";
import { Problem } from "../ui/Page.js";
import { useKept } from "../ui/useKept.js";
import { goBack } from "../ui/visits.js";
import { Board } from "./Board.js";
import { type Company, companyOf, peopleOf, who, youAmong } from "./company.js";
import { UI } from "./games.js";
import { spotsOf } from "./journeys.js";
import { LocalPlay } from "./LocalPlay.js";
import { after, matchOf } from "./local.js";
import { type Mistake, useMistakes } from "./mistakes.js";
import type { StoredMatch } from "./Stored.js";
import { lastTurns, sourceName } from "./words.js";

/** The costliest turns of one scored hole, or of all that have been scored. */
export function MatchReview({ match, hole }: { readonly match: StoredMatch; readonly hole?: number }): ReactNode {
  const scored = matchOf(match).scorecard.length;
  const last = hole ?? scored;
  if (!Number.isInteger(last) || last < 1 || last > scored)
    return <Problem>A hole can be reviewed once it has been scored, and this one has not.</Problem>;
  return <Review match={match} first={hole ?? 1} last={last} />;
}

function Review({ match, first, last }: { match: StoredMatch; first: number; last: number }): ReactNode {
  const { id, game, record, players } = match;
  const company = useMemo(() => companyOf(players, youAmong(players)), [players]);
  const people = peopleOf(players);
  const seats = people.length > 0 ? people : players.map((_, seat) => seat);
  const [seat, setSeat] = useKept<Seat>("seat", match.seat ?? seats[0]);
  const [at, setAt] = useKept("mistake", 0);
  const { mistakes, progress } = useMistakes(match, company, seat, first, last);
  const mistake = mistakes?.[at];

  const end = useMemo(() => {
    const states = statesOf(GAMES[game], record);
    return viewOf(GAMES[game], states.find(({ scorecard }) => scorecard.length === last) ?? states[0], seat);
  }, [game, record, last, seat]);
  const view = mistake?.view ?? end;
  const step = (to: number): (() => void) | undefined => (mistakes?.[to] ? () => setAt(to) : undefined);
  const [previous, next] = [step(at - 1), step(at + 1)];
  useKeys({ arrowleft: previous, arrowright: next, n: next });

  const holes = first === last ? `hole ${last}` : `${last} holes`;
  return (
    <Screen
      title="Review"
      subtitle={
        mistake ? `Costly turn ${at + 1} of ${mistakes.length} · hole ${view.hole}` : `${GAMES[game].title} · ${holes}`
      }
      onBack={goBack}
      aside={
        seats.length > 1 && (
          <Select
            label="Whose turns"
            options={seats.map((value) => ({ value, name: company.players[value].name }))}
            value={seat}
            onChange={(seat) => {
              setSeat(seat);
              setAt(0);
            }}
          />
        )
      }
      tools={
        <>
          <Button kind="tool" icon={ChevronLeft} disabled={!previous} onClick={previous}>
            Previous
          </Button>
          <Button
            kind="tool"
            icon={RotateCcw}
            disabled={!mistake}
            to={mistake && paths.matchPractice(game, id, mistake.index)}
          >
            Try again
          </Button>
          <Button kind="tool" icon={ChevronRight} disabled={!next} onClick={next}>
            Next
          </Button>
        </>
      }
    >
      <Board
        key={mistake?.index}
        {...{ view, company, near: seat }}
        seen={UI[game].seen?.(view)}
        marks={mistake && { advised: spotsOf(game, mistake.better.move, seat) }}
      />
      {mistake ? (
        <Caption text={lesson(mistake, company)} tone="advice" alarm={lastTurns(view, company)} roomy />
      ) : mistakes ? (
        <Caption
          text="No costly turns. From what could be seen, the expert finds nothing clearly better."
          tone="advice"
          roomy
        />
      ) : (
        <Caption text="The expert is playing each turn out…" roomy>
          <progress aria-label="Turns reviewed" value={progress} />
        </Caption>
      )}
    </Screen>
  );
}

/** What was played, what it cost, and what was better. */
function lesson({ view, move, loss, better }: Mistake, company: Company): string {
  const seat = view.seat as Seat;
  const [verb, place] = splitMove(move);
  const held = view.held ? shortName(view.held) : "";
  const old = (UI[view.game].seen?.(view) ?? view.layouts)[seat][place - 1];
  const played: Readonly<Record<string, string | undefined>> = {
    deck: "drew from the deck",
    swap: `swapped the ${held} for ${old ? `the ${shortName(old)}` : "the face-down card"} in place ${place}`,
    discard: `discarded the ${held}`,
    flip: `turned up place ${place}`,
    pass: "passed",
    knock: "knocked",
  };
  const did = played[verb] ?? `took from ${sourceName(move, company)}`;
  const advice = better.reason.charAt(0).toLowerCase() + better.reason.slice(1);
  return `${who(company, seat)} ${did}, which cost about ${count(Math.round(loss), "point")}. Instead, ${advice}`;
}

/** The rest of a hole from one of its turns, against computers. It is never recorded. */
export function Practice({ match, index }: { readonly match: StoredMatch; readonly index: number }): ReactNode {
  const { game, record } = match;
  const start = useMemo(() => ({ ...record, moves: record.moves.slice(0, index) }), [record, index]);
  const [tried, setTried] = useKept<{ record?: AnyRecord; tries: number }>("tried", { tries: 0 });
  const from = matchOf({ game, record: start });
  const seat = turnOf(from);
  const scores = matchOf(match).scorecard.at(from.scorecard.length);
  const players = useMemo(
    () =>
      companyOf(match.players, youAmong(match.players)).players.map((player, other) => ({
        ...player,
        level: other === seat ? null : (player.level ?? "club"),
      })),
    [match.players, seat],
  );
  if (!Number.isInteger(index) || index < 0 || seat === null || !scores)
    return <Problem>That is not a turn of a hole that has been scored.</Problem>;

  const now = tried.record ? matchOf({ game, record: tried.record }) : from;
  return (
    <LocalPlay
      key={tried.tries}
      {...{ id: `try ${tried.tries}`, game, players }}
      match={now}
      practice
      onMoves={(moves) => setTried({ ...tried, record: after(game, now, moves).record })}
      onCoach={() => {}}
      summary={
        <p>
          You scored <b>{formatScore(now.scorecard.at(-1)?.[seat] ?? 0)}</b> on this hole, and{" "}
          <b>{formatScore(scores[seat])}</b> the first time.
        </p>
      }
      onward={
        <>
          <Button kind="primary" onClick={goBack}>
            Back to the review
          </Button>
          <Button onClick={() => setTried({ tries: tried.tries + 1 })}>Try again</Button>
        </>
      }
    />
  );
}
