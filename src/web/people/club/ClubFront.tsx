import { plural, t } from "@lingui/core/macro";
import { Armchair, Eye, Moon, Settings2, Trophy, UserPlus, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type ClubTable, SEASON_GAMES, type SeasonGame } from "../../../protocol/club.js";
import { formatList } from "../../base/language/formats.js";
import { nameOfGame } from "../../base/language/names.js";
import { paths } from "../../base/paths.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Choice } from "../../base/ui/fields.js";
import { Page } from "../../base/ui/Page.js";
import { useKept } from "../../base/ui/useKept.js";
import { Way } from "../../base/ui/Way.js";
import { formatTime } from "../contest/words.js";
import { Invitation } from "../online/Invitation.js";
import { isOrganiser } from "../online/membership.js";
import { Trouble } from "../online/Trouble.js";
import { NewTable, TableNews } from "./NewTable.js";
import { Section } from "./parts.js";
import { ResultList } from "./ResultList.js";
import { Standings } from "./Standings.js";
import type { ClubProps } from "./useClub.js";
import { countHoles, countMembers, EVENING, eveningNote, nameOfSeasonGame, seasonName } from "./words.js";

/** The front page shows so many leaders, and so many results. */
const FEW = 5;

/** A club's front page: what is on, then the season and the latest results. */
export function ClubFront({ club }: ClubProps): ReactNode {
  const { code, membership } = club;
  const { page, id } = membership;
  const [dialog, setDialog] = useKept<"table" | "invite" | null>("dialog", null);
  const close = (): void => setDialog(null);
  const members = page.members.filter(({ gone }) => !gone).length;
  const alone = members === 1 && page.open;
  const awaited =
    page.evening && !page.evening.ended && !page.evening.checkedIn.includes(id) && !isOrganiser(membership);
  const invitation = <Invitation label={t`Club code`} code={code} path={paths.club(code)} />;

  return (
    <Page title={page.title}>
      <Trouble of={club} />
      {alone && invitation}
      <WhatIsOn club={club} />
      <Leaders club={club} />
      {page.results.length > 0 && (
        <Section title={t`Latest results`}>
          <ResultList club={club} results={page.results.slice(0, FEW)} strikes />
        </Section>
      )}
      <div className="ruled menu">
        {page.open && !alone && <Button icon={UserPlus} onClick={() => setDialog("invite")}>{t`Invite people`}</Button>}
        <Button icon={Users} to={paths.club(code, "members")}>
          {countMembers(members)}
        </Button>
        <Button icon={Trophy} to={paths.club(code, "contest")}>{t`Hold a contest`}</Button>
        {isOrganiser(membership) && (
          <Button icon={Settings2} to={paths.club(code, "organise")}>{t`Organise the club`}</Button>
        )}
      </div>
      <TableNews club={club} />
      <div className="actions">
        {awaited && <Button kind="primary" to={paths.club(code, "check-in")}>{t`Check in`}</Button>}
        <Button kind={awaited ? undefined : "primary"} onClick={() => setDialog("table")}>{t`Start a table`}</Button>
      </div>
      {dialog === "table" && <NewTable club={club} onClose={close} />}
      {dialog === "invite" && (
        <Dialog title={t`Invite people`} onClose={close}>
          {invitation}
        </Dialog>
      )}
    </Page>
  );
}

function WhatIsOn({ club: { code, membership } }: ClubProps): ReactNode {
  const { evening, tables, contests, weekly } = membership.page;
  const [all, showAll] = useKept("all tables", false);
  const isOwn = ({ seats }: ClubTable): boolean => seats.some(({ member }) => member === membership.id);
  const offered = tables.filter((table) => table.free > 0 || isOwn(table));
  // Tables that can only be watched come last, and a busy club's are not all listed.
  const listed = [...new Set([...offered, ...tables])].slice(0, all ? undefined : Math.max(FEW, offered.length));

  function tableNote(table: ClubTable): string {
    const { game, slow, free, stage } = table;
    const seating = isOwn(table)
      ? t`You have a seat`
      : free > 0
        ? plural(free, { one: "# free seat", other: "# free seats" })
        : stage === "lobby"
          ? t`No free seat`
          : t`Being played`;
    return [nameOfGame(game), slow !== null && t`Play when you like`, seating].filter(Boolean).join(" · ");
  }

  return (
    <Section title={t`What is on`}>
      {evening || tables.length + contests.length > 0 ? (
        <ul className="club-list ways-on">
          {evening && (
            <li>
              <Way icon={Moon} name={EVENING} note={eveningNote(evening)} to={paths.club(code, "evening")} />
            </li>
          )}
          {contests.map(({ contest, title, holes, closes }) => (
            <li key={contest}>
              <Way
                icon={Trophy}
                name={title}
                note={`${countHoles(holes)} · ${t`closes ${{ time: formatTime(closes) }}`}`}
                to={paths.contest(contest)}
              />
            </li>
          ))}
          {listed.map((table) => (
            <li key={table.room}>
              <Way
                icon={offered.includes(table) ? Armchair : Eye}
                name={table.title ?? formatList(table.seats.map(({ name }) => name))}
                note={tableNote(table)}
                to={paths.room(table.room)}
              />
            </li>
          ))}
        </ul>
      ) : (
        <p className="soft">{t`Nothing is on. Start a table, and the others will see it here.`}</p>
      )}
      {listed.length < tables.length && (
        <Button onClick={() => showAll(true)}>{t`Show all ${{ count: tables.length }}`}</Button>
      )}
      {weekly?.next && !contests.some(({ week }) => week) && (
        <p className="soft small">{t`The next weekly contest opens ${{ time: formatTime(weekly.next) }}.`}</p>
      )}
    </Section>
  );
}

/** It names only the games that have been played. */
function Leaders({ club: { code, membership } }: ClubProps): ReactNode {
  const { page, id } = membership;
  const [chosen, choose] = useState<SeasonGame | undefined>(page.results.at(0)?.game);
  const games = SEASON_GAMES.filter((game) => page.standings[game].length > 0);
  const game = games.find((game) => game === chosen) ?? games.at(0);
  const hasPast = page.results.length > 0 || page.season.number > 1;
  return (
    <Section
      title={[seasonName(page.season.number), games.length === 1 && nameOfSeasonGame(games[0])]
        .filter(Boolean)
        .join(" · ")}
      beside={hasPast && <Button kind="slim" to={paths.club(code, "season")}>{t`Whole season`}</Button>}
    >
      {game && games.length > 1 && (
        <Choice
          label={t`Game`}
          options={games.map((value) => ({ value, name: nameOfSeasonGame(value) }))}
          value={game}
          onChange={choose}
        />
      )}
      {game ? (
        <Standings
          page={page}
          tallies={page.standings[game]}
          own={id}
          show={(tally, i) => i < FEW || tally.id === id}
        />
      ) : (
        <p className="soft">{t`A game counts when two or more members play in it.`}</p>
      )}
    </Section>
  );
}
