import { plural, t } from "@lingui/core/macro";
import { ChartLine, Presentation, UserX } from "lucide-react";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-hash-location";
import { formatScore } from "../../../cards/words.js";
import type { Standing } from "../../../protocol/contest.js";
import { MAX_ENTRANTS } from "../../../protocol/limits.js";
import type { Person } from "../../../protocol/messages.js";
import { LanguagePicker } from "../../base/language/LanguagePicker.js";
import { paths } from "../../base/paths.js";
import { Button } from "../../base/ui/Button.js";
import { classes } from "../../base/ui/classes.js";
import { Page } from "../../base/ui/Page.js";
import { useKept } from "../../base/ui/useKept.js";
import { markOf } from "../../solitaire/hole/words.js";
import { backToClub } from "../online/InClub.js";
import { Invitation } from "../online/Invitation.js";
import { OwnPlace } from "../online/OwnPlace.js";
import { NameForm } from "../online/TextForm.js";
import { Removed, Trouble } from "../online/Trouble.js";
import { Leaderboard } from "./Leaderboard.js";
import { Organiser } from "./Organiser.js";
import { type Contest, isPlaying, isRefereed } from "./useContest.js";
import { formatTime, standing, terms } from "./words.js";

/** So many are listed at first, with the reader, so that what lies under a full field is in reach. */
const LEADERS = 10;

interface Props {
  readonly contest: Contest;
}

/** A contest's front page: the way in or on, the leaderboard, and the organiser's powers. */
export function ContestPage({ contest }: Props): ReactNode {
  const { code, standings, entrant, organise } = contest;
  const { title, holes, closed, entriesOpen, organiser, entrants, removed = [] } = standings;
  const playing = isPlaying(contest);
  // The organisers of its club are told who was removed, and have the same powers.
  const organising = standings.removed !== undefined || entrant?.id === organiser;
  const holesPlayed = entrant?.play.scores.length ?? 0;
  const [all, showAll] = useKept("all", false);
  const listed = entrants.filter(({ id }, i) => all || i < LEADERS || id === entrant?.id);

  const remover = (other: Standing): ReactNode =>
    other.id !== entrant?.id && (
      <Button kind="icon" icon={UserX} onClick={() => organise("removeEntrant", { id: other.id })}>
        {t`Remove ${{ name: other.name }}`}
      </Button>
    );
  const invitation = !closed && entriesOpen && (
    <Invitation label={t`Contest code`} code={code} path={paths.contest(code)} />
  );
  const alone = entrant && entrants.every(({ id }) => id === entrant.id);

  return (
    <Page title={title} back={backToClub(contest.membership)}>
      <Trouble of={contest} />
      <p>
        <b>{terms(standings)}</b>
        <br />
        <span role="status">{entrant && playing && standing(standings, entrant.id)}</span>
      </p>
      {!entrant && !closed && <WayIn contest={contest} />}
      {!entrant && <LanguagePicker />}
      {alone && invitation}
      <section className="field">
        <header className="row apart">
          <h2 className="label">{plural(entrants.length, { one: "# player", other: "# players" })}</h2>
          <Button kind="slim" icon={Presentation} to={paths.contest(code, "screen")}>{t`Big screen`}</Button>
        </header>
        <Leaderboard
          standings={standings}
          entrants={listed}
          own={entrant?.id}
          action={organising && !isRefereed(contest) ? remover : undefined}
        />
        {listed.length < entrants.length && (
          <Button onClick={() => showAll(true)}>{t`Show all ${{ count: entrants.length }}`}</Button>
        )}
        {removed.map(({ id, name }) => (
          <Removed key={id} name={name} onRestore={() => organise("restoreEntrant", { id })} />
        ))}
        {closed && (
          <p className="soft small">{t`The server keeps these results until ${{ time: formatTime(standings.keptUntil) }}.`}</p>
        )}
      </section>
      <OwnHoles contest={contest} />
      {!alone && entrant && invitation}
      {organising && <Organiser contest={contest} />}
      {entrant && (
        <div className="menu">
          <OwnPlace at={contest} fixedName={closed} />
        </div>
      )}
      {playing && !closed && holesPlayed < holes && (
        <div className="actions">
          <Button kind="primary" to={paths.contest(code, "play")}>
            {t`Play hole ${{ hole: holesPlayed + 1 }}`}
          </Button>
        </div>
      )}
    </Page>
  );
}

function WayIn({ contest: { code, standings, place, enter } }: Props): ReactNode {
  if (place?.state === "removed") return <p className="panel">{t`Ask the organiser to bring you back.`}</p>;
  if (!standings.entriesOpen) return <p className="panel">{t`The organiser has stopped new entries.`}</p>;
  if (standings.entrants.length >= MAX_ENTRANTS) return <p className="panel">{t`This contest is full.`}</p>;
  const play = async (person: Person): Promise<void> => {
    if (await enter(person)) navigate(paths.contest(code, "play"));
  };
  return (
    <>
      <p className="soft">{t`Everyone plays the same holes, once each, with no undo and no hint. Play when you like.`}</p>
      <NameForm action={t`Enter`} onSubmit={play} />
    </>
  );
}

function OwnHoles({ contest: { entrant, played } }: Props): ReactNode {
  if (!entrant || played.length === 0) return null;
  return (
    <section className="field">
      <h2 className="label">{t`Your holes`}</h2>
      <ol className="own-holes">
        {played.map((hole, i) => (
          <li key={hole.deal}>
            <span className={classes("mark", markOf(hole.score))}>{formatScore(hole.score)}</span>
            <p>{t`Hole ${{ hole: i + 1 }}`}</p>
            <Button kind="slim" icon={ChartLine} to={paths.review(hole, hole.moves)}>{t`Review`}</Button>
          </li>
        ))}
      </ol>
    </section>
  );
}
