import { t } from "@lingui/core/macro";
import { type CSSProperties, type ReactNode, useEffect, useState } from "react";
import type { ClubScreen, Evening, TableProgress } from "../../../protocol/club.js";
import { paths } from "../../base/paths.js";
import { Problem } from "../../base/ui/Page.js";
import { Face } from "../../matches/play/Face.js";
import { ROWS, rowsFor, ScreenFrame } from "../contest/ScreenFrame.js";
import { Connection, isPassing } from "../online/connection.js";
import { tableName } from "../online/InClub.js";
import { memberOf } from "../online/membership.js";
import { Waiting } from "../online/Server.js";
import { Trouble } from "../online/Trouble.js";
import { Podium, Standings } from "./Standings.js";
import { countCheckedIn, eveningNote } from "./words.js";

/** The most tables that one page has room for, two abreast. */
const TABLES = 8;
/** Before the first round, so many of the latest arrivals are named. */
const ARRIVALS = 36;

const CLOSED = t`An organiser has closed this screen. Ask for a new link.`;

interface Props {
  readonly code: string;
  readonly token: string;
}

interface Shown {
  readonly screen?: ClubScreen;
  readonly progress: readonly TableProgress[];
  readonly down: boolean;
  readonly problem?: string;
}

/** A big screen holds no place, so it has no keys to keep: its link is its key. */
function useScreen({ code, token }: Props): Shown {
  const [shown, setShown] = useState<Shown>({ progress: [], down: false });
  useEffect(() => {
    const show = (change: Partial<Shown>): void => setShown((shown) => ({ ...shown, ...change }));
    const end = (problem: string): void => {
      show({ problem });
      connection.close();
    };
    const connection = new Connection({
      onDown: (down) => show({ down }),
      async enter(ask) {
        const answer = await ask("watchClub", { club: code, token });
        if (answer.ok) show({ screen: answer.screen });
        else if (!isPassing(answer)) end(answer.code === "bad-token" ? CLOSED : answer.message);
        return answer.ok;
      },
    });
    connection.socket
      .on("screen", (screen) => show({ screen }))
      .on("progress", ({ tables }) => show({ progress: tables }))
      .on("clubLost", () => end(CLOSED));
    return () => connection.close();
  }, [code, token]);
  return shown;
}

/** An evening for the whole room: who has come, then the seating and the standings, and at the end the podium. */
export function EveningScreen({ code, token }: Props): ReactNode {
  const { screen, progress, down, problem } = useScreen({ code, token });
  if (problem) return <Problem>{problem}</Problem>;
  if (!screen) return <Waiting />;
  const { title, evening } = screen;
  const { standings = [], tables = [], ended } = evening ?? {};
  const lists = Math.max(1, Math.ceil(standings.length / ROWS));
  const plans = ended ? 1 : Math.max(1, Math.ceil(tables.length / TABLES));
  const rows = rowsFor(standings.length, lists);

  function mainBoard(page: number): ReactNode {
    if (!screen || !evening) return <p className="screen-note">{t`No evening is on.`}</p>;
    if (ended) return <Podium page={screen} tallies={standings} />;
    if (tables.length === 0) return <Arrivals screen={screen} evening={evening} />;
    return <Seating screen={screen} evening={evening} progress={progress} first={(page % plans) * TABLES} />;
  }

  return (
    <ScreenFrame
      title={title}
      note={evening ? eveningNote(evening) : ""}
      back={paths.club(code, "evening")}
      wayIn={evening && !ended ? { label: t`Scan to check in`, code, path: paths.club(code, "check-in") } : undefined}
      count={evening && !ended ? countCheckedIn(evening) : ""}
      pages={Math.max(lists, plans)}
      rows={rows}
      boards={(page) =>
        standings.length === 0
          ? [mainBoard(page)]
          : [
              mainBoard(page),
              <Standings
                key="standings"
                page={screen}
                tallies={standings}
                show={(_, i) => Math.floor(i / rows) === page % lists}
                brief
              />,
            ]
      }
    >
      <Trouble of={{ down }} />
    </ScreenFrame>
  );
}

interface BoardProps {
  readonly screen: ClubScreen;
  readonly evening: Evening;
}

function Named({ screen, id }: { readonly screen: ClubScreen; readonly id: number }): ReactNode {
  const { name, face } = memberOf(screen, id);
  return (
    <li>
      <Face name={name} face={face} level={null} /> <bdi>{name}</bdi>
    </li>
  );
}

function Arrivals({ screen, evening: { checkedIn } }: BoardProps): ReactNode {
  if (checkedIn.length === 0) return <p className="screen-note">{t`Scan the code to check in.`}</p>;
  return (
    <ul className="arrivals names" aria-label={t`Who is checked in`}>
      {checkedIn.slice(-ARRIVALS).map((id) => (
        <Named key={id} screen={screen} id={id} />
      ))}
    </ul>
  );
}

function Seating({
  screen,
  evening: { tables, holes },
  progress,
  first,
}: BoardProps & Pick<Shown, "progress"> & { readonly first: number }): ReactNode {
  const style = { "--lines": Math.max(2, Math.ceil(Math.min(tables.length, TABLES) / 2)) } as CSSProperties;
  return (
    <div className="seating-plan" style={style}>
      {tables.slice(first, first + TABLES).map(({ room, members, finished }, i) => {
        const hole = progress.find((table) => table.room === room)?.hole ?? 1;
        return (
          <section key={room} aria-label={tableName(first + i)}>
            <h2>
              {tableName(first + i)}{" "}
              <small className="soft">
                {finished ? t({ message: "Finished", context: "a table's match" }) : t`Hole ${hole} of ${holes}`}
              </small>
            </h2>
            <ul className="names">
              {members.map((id) => (
                <Named key={id} screen={screen} id={id} />
              ))}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
