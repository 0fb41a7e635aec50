import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { ChevronLeft, ChevronRight, RotateCcw } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { theCard, theRank } from "../../../cards/names.js";
import { formatScore } from "../../../cards/words.js";
import { type AnyRecord, GAMES } from "../../../games.js";
import { turnOf } from "../../../match/match.js";
import { splitMove } from "../../../match/move.js";
import { statesOf } from "../../../match/record.js";
import type { Seat } from "../../../match/seats.js";
import { viewOf } from "../../../match/view.js";
import { nameOfGame } from "../../base/language/names.js";
import { joinSentences, say } from "../../base/language/say.js";
import { paths } from "../../base/paths.js";
import { useKeys } from "../../base/table/keys.js";
import { Caption, Screen } from "../../base/table/Screen.js";
import { Button } from "../../base/ui/Button.js";
import { Select } from "../../base/ui/fields.js";
import { Problem } from "../../base/ui/Page.js";
import { useKept } from "../../base/ui/useKept.js";
import { goBack } from "../../base/ui/visits.js";
import { Board } from "./Board.js";
import { UI } from "./games.js";
import { spotsOf } from "./journeys.js";
import { LocalPlay } from "./LocalPlay.js";
import { type Lineup, lineupOf, subjectOf, youAmong } from "./lineup.js";
import { after, matchOf } from "./local.js";
import { type Mistake, useMistakes } from "./mistakes.js";
import { peopleOf } from "./people.js";
import type { StoredMatch } from "./Stored.js";
import { called, discarded, lastTurns, placed, took } from "./words.js";

/** The costliest turns of one scored hole, or of all that have been scored. */
export function MatchReview({ match, hole }: { readonly match: StoredMatch; readonly hole?: number }): ReactNode {
  const scored = matchOf(match).scorecard.length;
  const last = hole ?? scored;
  if (!Number.isInteger(last) || last < 1 || last > scored)
    return <Problem>{t`You can review a hole after it has ended.`}</Problem>;
  return <Review match={match} first={hole ?? 1} last={last} />;
}

function Review({ match, first, last }: { match: StoredMatch; first: number; last: number }): ReactNode {
  const { id, game, record, players } = match;
  const lineup = useMemo(() => lineupOf(players, youAmong(players)), [players]);
  const people = peopleOf(players);
  const seats = people.length > 0 ? people : players.map((_, seat) => seat);
  const [seat, setSeat] = useKept<Seat>("seat", match.seat ?? seats[0]);
  const [at, setAt] = useKept("mistake", 0);
  const { mistakes, progress } = useMistakes(match, lineup, seat, first, last);
  const mistake = mistakes?.[at];

  const end = useMemo(() => {
    const states = statesOf(GAMES[game], record);
    return viewOf(GAMES[game], states.find(({ scorecard }) => scorecard.length === last) ?? states[0], seat);
  }, [game, record, last, seat]);
  const view = mistake?.view ?? end;
  const step = (to: number): (() => void) | undefined => (mistakes?.[to] ? () => setAt(to) : undefined);
  const [previous, next] = [step(at - 1), step(at + 1)];
  useKeys({ arrowleft: previous, arrowright: next, n: next });

  const holes = first === last ? t`Hole ${{ hole: last }}` : plural(last, { one: "# hole", other: "# holes" });
  return (
    <Screen
      title={t`Review`}
      subtitle={
        mistake
          ? `${t`Mistake ${{ number: at + 1 }} of ${{ count: mistakes.length }}`} · ${t`Hole ${{ hole: view.hole }}`}`
          : `${nameOfGame(game)} · ${holes}`
      }
      onBack={goBack}
      aside={
        seats.length > 1 && (
          <Select
            label={t`Player to review`}
            options={seats.map((value) => ({ value, name: lineup.players[value].name }))}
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
            {t`Previous`}
          </Button>
          <Button
            kind="tool"
            icon={RotateCcw}
            disabled={!mistake}
            to={mistake && paths.matchPractice(game, id, mistake.index)}
          >
            {t`Try again`}
          </Button>
          <Button kind="tool" icon={ChevronRight} disabled={!next} onClick={next}>
            {t`Next`}
          </Button>
        </>
      }
    >
      <Board
        key={mistake?.index}
        {...{ view, lineup, near: seat }}
        seen={UI[game].seen?.(view)}
        marks={mistake && { advised: spotsOf(game, mistake.better.move, seat) }}
      />
      {mistake ? (
        <Caption text={lesson(mistake, lineup)} tone="advice" alarm={lastTurns(view, lineup)} roomy />
      ) : mistakes ? (
        <Caption
          text={t`No mistakes. With the cards that could be seen, no other move was clearly better.`}
          tone="advice"
          roomy
        />
      ) : (
        <Caption text={t`Checking each turn…`} roomy>
          <progress aria-label={t`Turns checked`} value={progress} />
        </Caption>
      )}
    </Screen>
  );
}

/** The move that was made on a view. */
function played({ view, move }: Mistake, lineup: Lineup): string {
  const seat = view.seat as Seat;
  const [verb, place] = splitMove(move);
  const { you, name } = subjectOf(lineup, seat);
  if (verb === "swap") {
    const replaced = (UI[view.game].seen?.(view) ?? view.layouts)[seat][place - 1];
    if (!replaced || !view.held) return placed(lineup, seat, view.held, place);
    const [card, old] = [say(theRank(view.held)), say(theCard(replaced))];
    return you ? t`You put ${card} in place of ${old}.` : t`${name} put ${card} in place of ${old}.`;
  }
  if (verb === "discard") return discarded(lineup, seat, view.held);
  if (verb === "knock" || verb === "pass") return called(lineup, seat, verb);
  if (verb !== "flip") return took(lineup, seat, move, verb === "deck" ? null : UI[view.game].holding(view, move).held);
  return you ? t`You turned up the card in place ${place}.` : t`${name} turned up the card in place ${place}.`;
}

/** The advice may give what a move saves at once, so the loss says that it counts the rest of the hole too. */
function lesson(mistake: Mistake, lineup: Lineup): string {
  const points = Math.round(mistake.loss);
  const gain = plural(points, {
    one: "If you count the rest of the hole too, this move is about # point better.",
    other: "If you count the rest of the hole too, this move is about # points better.",
  });
  return joinSentences(played(mistake, lineup), t`There was a better move.`, say(mistake.better.sentence), gain);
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
      lineupOf(match.players, youAmong(match.players)).players.map((player, other) => ({
        ...player,
        level: other === seat ? null : (player.level ?? "club"),
      })),
    [match.players, seat],
  );
  if (!Number.isInteger(index) || index < 0 || seat === null || !scores)
    return <Problem>{t`You can try a turn again only after its hole has ended.`}</Problem>;

  const now = tried.record ? matchOf({ game, record: tried.record }) : from;
  const score = formatScore(now.scorecard.at(-1)?.[seat] ?? 0);
  const firstScore = formatScore(scores[seat]);
  return (
    <LocalPlay
      key={tried.tries}
      {...{ id: `try ${tried.tries}`, game, players }}
      match={now}
      practice
      onMoves={(moves) => setTried({ ...tried, record: after(game, now, moves).record })}
      onHint={() => {}}
      summary={
        <p>
          <Trans>
            You scored <b>{score}</b> this time, and <b>{firstScore}</b> the first time.
          </Trans>
        </p>
      }
      onward={
        <>
          <Button kind="primary" onClick={goBack}>
            {t`Back to the review`}
          </Button>
          <Button onClick={() => setTried({ tries: tried.tries + 1 })}>{t`Try again`}</Button>
        </>
      }
    />
  );
}
