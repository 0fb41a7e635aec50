import { plural, t } from "@lingui/core/macro";
import { ArrowLeft, Pause, Play } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useState } from "react";
import { formatCode } from "../../protocol/code.js";
import { useWakeLock } from "../online/attention.js";
import { QrCode, useLink } from "../online/Invitation.js";
import { Trouble } from "../online/Trouble.js";
import { paths } from "../paths.js";
import { Button } from "../ui/Button.js";
import { Heading } from "../ui/Heading.js";
import { Leaderboard } from "./Leaderboard.js";
import type { Contest } from "./useContest.js";
import { terms } from "./words.js";

/** The most that can be read across a room. */
const ROWS = 14;
const COLUMNS = 2;
/** With fewer, the rows would grow absurdly tall. */
const FEWEST_ROWS = 7;
const PAGE_TIME = 10_000;

/** The leaderboard for a club room: it fills the screen, and turns its own pages. */
export function BigScreen({ contest }: { readonly contest: Contest }): ReactNode {
  const { code, standings } = contest;
  const { title, entrants, closed, entriesOpen } = standings;
  const link = useLink(paths.contest(code));
  const [turns, setTurns] = useState(0);
  const [held, setHeld] = useState(false);
  const pages = Math.ceil(entrants.length / (ROWS * COLUMNS));
  const columns = entrants.length > ROWS ? COLUMNS : 1;
  const rows = Math.max(FEWEST_ROWS, Math.ceil(entrants.length / (pages * columns)));
  const page = turns % pages;
  useWakeLock(true);
  useEffect(() => {
    if (held || pages === 1) return;
    const timer = setInterval(() => setTurns((turns) => turns + 1), PAGE_TIME);
    return () => clearInterval(timer);
  }, [held, pages]);

  const lists = Array.from({ length: columns }, (_, i) => (page * columns + i) * rows).map((first) =>
    entrants.slice(first, first + rows),
  );
  return (
    <main className="big-screen felt" style={{ "--rows": rows, "--columns": columns } as CSSProperties}>
      <Trouble of={contest} />
      <header>
        <Button kind="icon" icon={ArrowLeft} to={paths.contest(code)}>{t`Back`}</Button>
        <hgroup>
          <Heading>{title}</Heading>
          <p className="soft">{terms(standings)}</p>
        </hgroup>
        {!closed && entriesOpen && (
          <div className="way-in">
            <QrCode link={link} />
            <p>
              {t`Scan to enter`} <b>{formatCode(code)}</b>
            </p>
          </div>
        )}
        <div className="row soft">
          {plural(entrants.length, { one: "# entrant", other: "# entrants" })}
          {pages > 1 && ` · ${t`page ${{ page: page + 1 }} of ${pages}`}`}
          {pages > 1 && (
            <Button kind="icon" icon={held ? Play : Pause} onClick={() => setHeld(!held)}>
              {held ? t`Turn the pages` : t`Hold this page`}
            </Button>
          )}
        </div>
      </header>
      <div className="boards">
        {lists.map((list, i) => (
          <div key={i} className="paper">
            <Leaderboard standings={standings} entrants={list} />
          </div>
        ))}
      </div>
    </main>
  );
}
