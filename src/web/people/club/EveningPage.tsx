import { plural, t } from "@lingui/core/macro";
import { Coffee, LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { Redirect } from "wouter";
import type { Evening, Membership } from "../../../protocol/club.js";
import { paths } from "../../base/paths.js";
import { Button } from "../../base/ui/Button.js";
import { useKept } from "../../base/ui/useKept.js";
import { useWakeLock } from "../online/attention.js";
import { Invitation } from "../online/Invitation.js";
import { eveningTableOf, isOrganiser } from "../online/membership.js";
import { EveningTools, NextRound, TablesInPlay } from "./EveningTools.js";
import { InnerPage, Section } from "./parts.js";
import { Podium, Standings } from "./Standings.js";
import type { ClubProps } from "./useClub.js";
import { countCheckedIn, EVENING, eveningNote, namesOf } from "./words.js";

/** So many leaders are listed at first, with the reader. */
const LEADERS = 10;

/** What happens next for this member. */
function statusOf(membership: Membership, { tables, checkedIn, sittingOut }: Evening): string {
  const table = eveningTableOf(membership);
  if (table) return t`You are playing at table ${{ number: tables.indexOf(table) + 1 }}.`;
  if (sittingOut.includes(membership.id)) return t`You are sitting out the next round.`;
  if (checkedIn.includes(membership.id))
    return t`You are checked in. Keep this page open, and it will take you to your table.`;
  return isOrganiser(membership) ? t`You are not playing.` : t`Check in to play in the next round.`;
}

export function EveningPage({ club }: ClubProps): ReactNode {
  const { code, membership, ask } = club;
  const { page, id } = membership;
  const { evening } = page;
  const [all, showAll] = useKept("all", false);
  // A phone that sleeps would miss the start of its round.
  useWakeLock(evening?.ended === false && evening.checkedIn.includes(id));
  if (!evening) return <Redirect to={paths.club(code)} replace />;

  const { ended, round, standings, tables, checkedIn, sittingOut } = evening;
  const organising = isOrganiser(membership);
  const table = eveningTableOf(membership);
  const plays = checkedIn.includes(id) && !sittingOut.includes(id);
  const unfinished = tables.filter(({ finished }) => !finished).length;
  const checkIn = (
    <Button kind={organising || table ? undefined : "primary"} onClick={() => ask("checkIn", {})}>
      {sittingOut.includes(id) ? t`Play the next round` : t`Check in`}
    </Button>
  );

  return (
    <InnerPage club={club} title={EVENING}>
      <p className="soft">{eveningNote(evening)}</p>
      {ended ? (
        <Podium page={page} tallies={standings} />
      ) : (
        <div className="panel field" role="status">
          <b>{statusOf(membership, evening)}</b>
          <p className="soft small">
            {unfinished > 0
              ? plural(unfinished, { one: "# table is still playing.", other: "# tables are still playing." })
              : countCheckedIn(evening)}
          </p>
        </div>
      )}
      {!ended && organising && round === 0 && page.open && (
        <Invitation label={t`Club code`} code={code} path={paths.club(code, "check-in")} />
      )}
      {!ended && organising && <TablesInPlay club={club} evening={evening} />}
      {!ended && round === 0 && checkedIn.length > 0 && <p className="soft">{namesOf(page, checkedIn)}</p>}
      {standings.length > 0 && (
        <Section title={t`Standings`}>
          <Standings
            page={page}
            tallies={standings}
            own={id}
            show={(tally, i) => all || i < LEADERS || tally.id === id}
          />
          {!all && standings.length > LEADERS && (
            <Button onClick={() => showAll(true)}>{t`Show all ${{ count: standings.length }}`}</Button>
          )}
        </Section>
      )}
      {!ended && checkedIn.includes(id) && (
        <div className="menu">
          {plays && <Button icon={Coffee} onClick={() => ask("sitOut", {})}>{t`Sit out the next round`}</Button>}
          <Button icon={LogOut} onClick={() => ask("checkOut", {})}>{t`Leave the evening`}</Button>
        </div>
      )}
      {organising && <EveningTools club={club} evening={evening} />}
      {!ended && (table || !plays || (organising && unfinished === 0)) && (
        <div className="actions">
          {!plays && checkIn}
          {table && <Button kind="primary" to={paths.room(table.room)}>{t`Go to your table`}</Button>}
          {organising && unfinished === 0 && <NextRound club={club} evening={evening} />}
        </div>
      )}
    </InnerPage>
  );
}
