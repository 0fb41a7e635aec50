import { ChartLine, Download, Lock, Play, Presentation, Repeat, UserX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { count, formatScore } from "../../cards/words.js";
import type { Standing } from "../../protocol/contest.js";
import { MAX_ENTRANTS } from "../../protocol/limits.js";
import type { Person } from "../../protocol/messages.js";
import { markOf } from "../golf/words.js";
import { Invitation, MoveLink } from "../online/Invitation.js";
import { NameForm } from "../online/TextForm.js";
import { Removed, Trouble } from "../online/Trouble.js";
import { paths } from "../paths.js";
import { Button } from "../ui/Button.js";
import { classes } from "../ui/classes.js";
import { Dialog } from "../ui/Dialog.js";
import { download } from "../ui/download.js";
import { Toggle } from "../ui/fields.js";
import { Page } from "../ui/Page.js";
import { useKept } from "../ui/useKept.js";
import { resultsCsv } from "./csv.js";
import { Leaderboard } from "./Leaderboard.js";
import type { Contest } from "./useContest.js";
import { formatTime, standing, terms } from "./words.js";

/** So many are listed at first, with the reader, so that what lies under a full field is in reach. */
const LEADERS = 10;

interface Props {
  readonly contest: Contest;
}

/** A contest's front page: the way in or on, the leaderboard, and the organiser's powers. */
export function ContestPage({ contest }: Props): ReactNode {
  const { code, standings, entrant, ask } = contest;
  const { title, holes, closed, entriesOpen, organiser, entrants } = standings;
  const organising = entrant?.id === organiser;
  const holesPlayed = entrant?.play.scores.length ?? 0;
  const [removed, setRemoved] = useKept<readonly Standing[]>("removed", []);
  const [all, showAll] = useKept("all", false);
  const listed = entrants.filter(({ id }, i) => all || i < LEADERS || id === entrant?.id);

  const remover = (other: Standing): ReactNode =>
    other.id !== organiser && (
      <Button
        kind="icon"
        icon={UserX}
        onClick={async () => {
          if ((await ask("removeEntrant", { id: other.id })).ok)
            setRemoved((others) => [...others.filter(({ id }) => id !== other.id), other]);
        }}
      >
        {`Remove ${other.name}`}
      </Button>
    );
  const invitation = !closed && entriesOpen && (
    <Invitation label="Contest code" code={code} path={paths.contest(code)} />
  );
  const alone = entrants.length === 1 && entrant;

  return (
    <Page title={title}>
      <Trouble of={contest} />
      <p>
        <b>{terms(standings)}</b>
        <br />
        <span role="status">{entrant && standing(standings, entrant.id)}</span>
      </p>
      {!entrant && !closed && <WayIn contest={contest} />}
      {alone && invitation}
      <section className="field">
        <header className="row apart">
          <h2 className="label">{count(entrants.length, "entrant")}</h2>
          <Button kind="slim" icon={Presentation} to={paths.contest(code, "screen")}>
            Big screen
          </Button>
        </header>
        <Leaderboard
          standings={standings}
          entrants={listed}
          own={entrant?.id}
          action={organising ? remover : undefined}
        />
        {listed.length < entrants.length && (
          <Button onClick={() => showAll(true)}>{`Show all ${entrants.length}`}</Button>
        )}
        {removed
          .filter(({ id }) => entrants.every((other) => other.id !== id))
          .map(({ id, name }) => (
            <Removed key={id} name={name} onRestore={() => ask("restoreEntrant", { id })} />
          ))}
        {closed && (
          <p className="soft small">The server keeps these results until {formatTime(standings.keptUntil)}.</p>
        )}
      </section>
      <OwnHoles contest={contest} />
      {!alone && entrant && invitation}
      {organising && <Organiser contest={contest} />}
      {entrant && (
        <div className="menu">
          <MoveLink what="entry" path={paths.entryKey(code, contest.key.token as string)} />
        </div>
      )}
      {entrant && !closed && holesPlayed < holes && (
        <div className="actions">
          <Button kind="primary" to={paths.contest(code, "play")}>
            {`Play hole ${holesPlayed + 1}`}
          </Button>
        </div>
      )}
    </Page>
  );
}

function WayIn({ contest: { code, standings, ask } }: Props): ReactNode {
  if (!standings.entriesOpen) return <p className="panel">The organiser has stopped new entries.</p>;
  if (standings.entrants.length >= MAX_ENTRANTS) return <p className="panel">This contest is full.</p>;
  const enter = async (person: Person): Promise<void> => {
    if ((await ask("enterContest", { contest: code, ...person })).ok) navigate(paths.contest(code, "play"));
  };
  return (
    <>
      <p className="soft">Everyone plays the same holes, once each, with no undo and no hint. Play when you like.</p>
      <NameForm action="Enter" onSubmit={enter} />
    </>
  );
}

function OwnHoles({ contest: { entrant, played } }: Props): ReactNode {
  if (!entrant || played.length === 0) return null;
  return (
    <section className="field">
      <h2 className="label">Your holes</h2>
      <ol className="own-holes">
        {played.map((hole, i) => (
          <li key={hole.deal}>
            <span className={classes("mark", markOf(hole.score))}>{formatScore(hole.score)}</span>
            <p>Hole {i + 1}</p>
            <Button kind="slim" icon={ChartLine} to={paths.review(hole, hole.moves)}>
              Review
            </Button>
            <Button kind="slim" icon={Play} to={paths.bestLine(hole)}>
              Best line
            </Button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Organiser({ contest: { code, standings, ask } }: Props): ReactNode {
  const { closed, entriesOpen, entrants, holes } = standings;
  const [closing, setClosing] = useState(false);
  const unfinished = entrants.filter(({ scores }) => scores.length < holes).length;
  const close = async (): Promise<void> => {
    if ((await ask("closeContest", {})).ok) setClosing(false);
  };
  return (
    <section className="field">
      <h2 className="label">You are the organiser</h2>
      {!closed && (
        <Toggle label="Take new entries" on={entriesOpen} onChange={(open) => ask("allowEntries", { open })} />
      )}
      <div className="menu">
        <Button
          icon={Download}
          onClick={() =>
            download(new Blob([resultsCsv(standings)], { type: "text/csv" }), `underpar-contest-${code}.csv`)
          }
        >
          Download the results
        </Button>
        <Button icon={Repeat} to={paths.contest(code, "next")}>
          Open the next contest
        </Button>
        {!closed && (
          <Button icon={Lock} onClick={() => setClosing(true)}>
            Close the contest now
          </Button>
        )}
      </div>
      {closing && (
        <Dialog title="Close the contest?" onClose={() => setClosing(false)}>
          <p>
            Nobody can play on, and it cannot be opened again.
            {unfinished > 0 && ` ${count(unfinished, "unfinished card")} will rank below the finished ones.`}
          </p>
          <div className="actions">
            <Button kind="primary" onClick={() => setClosing(false)}>
              Keep it open
            </Button>
            <Button onClick={close}>Close it for good</Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
