import { plural, t } from "@lingui/core/macro";
import { BookOpen, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { GAME_NAMES, GAMES, type GameName } from "../../../games.js";
import { DEFAULT_LEVEL, type Level, MAX_SEATS } from "../../../match/seats.js";
import type { Settings } from "../../../protocol/table.js";
import { LanguagePicker } from "../../base/language/LanguagePicker.js";
import { nameOfGame } from "../../base/language/names.js";
import { GAP, joinSentences } from "../../base/language/say.js";
import { paths } from "../../base/paths.js";
import { useSettings } from "../../base/storage/settings.js";
import { Button } from "../../base/ui/Button.js";
import { Fold } from "../../base/ui/Fold.js";
import { Choice } from "../../base/ui/fields.js";
import { Page } from "../../base/ui/Page.js";
import { useKept } from "../../base/ui/useKept.js";
import { matchName } from "../../matches/play/games.js";
import { duration, MatchOptions, RulesDialog, rulesSummary, turnsInHole } from "../../matches/play/MatchOptions.js";
import { AllowHints, hostSettingsNote, Pace } from "./HostSettings.js";
import { backToClub } from "./InClub.js";
import { Invitation } from "./Invitation.js";
import { hasRoomForPerson, SeatOptions, Seats } from "./Seats.js";
import { TableOptions } from "./TableOptions.js";
import { NameForm } from "./TextForm.js";
import { Trouble } from "./Trouble.js";
import { NotifyOfTurn } from "./TurnSignals.js";
import { isHost, type Room } from "./useRoom.js";
import { AskForSeat, asWatcher } from "./Watching.js";

type Change = Partial<Pick<Settings, "game" | "rules" | "holes">>;

export const GAME_OPTIONS = GAME_NAMES.map((value) => ({ value, name: nameOfGame(value) }));

/** A game as this player last had it, here or online. */
export function usualMatch(game: GameName): Required<Change> {
  const { rules, holes } = useSettings.getState()[game];
  return { game, rules, holes };
}

/** As the table's last computer plays, or else as this player's own do. */
const usualLevel = ({ table }: Room): Level =>
  [...useSettings.getState()[table.settings.game].players, ...table.seats].findLast(({ level }) => level)?.level ??
  DEFAULT_LEVEL;

/** A slow match that would take more days than this is offered a shorter length. */
const LONG = 21;

/** How many days a slow match takes, at one turn a day. */
const daysFor = (match: Required<Change>): number => match.holes * turnsInHole(match);

function slowDuration(match: Required<Change>): string {
  const days = daysFor(match);
  const weeks = Math.round(days / 7);
  return days < 14
    ? t`At one turn a day each, this match takes about ${plural(days, { one: "# day", other: "# days" })}.`
    : t`At one turn a day each, this match takes about ${plural(weeks, { one: "# week", other: "# weeks" })}.`;
}

/** A host first needs the invitation, and a guest to know what is awaited. */
export function Lobby({ room }: { readonly room: Room }): ReactNode {
  const { code, table, presence, ask } = room;
  // A switch moves at once, so that the next one starts from it.
  const [unanswered, setUnanswered] = useState<readonly Change[]>([]);
  const { game, rules, holes }: Settings = Object.assign({}, table.settings, ...unanswered);
  const [rulesOpen, setRulesOpen] = useKept("rules", false);
  const hosting = isHost(room);
  const slow = table.settings.slow !== null;
  const seated = table.seat !== null;
  const missing = GAMES[game].players.min - table.seats.length;
  const host = table.seats[presence.host ?? -1]?.name;
  const match = matchName({ game, rules, holes });

  const addComputers = async (number: number): Promise<void> => {
    for (let added = 0; added < number; added++) if (!(await ask("addBot", { level: usualLevel(room) })).ok) return;
  };
  const configure = async (change: Change): Promise<void> => {
    setUnanswered((changes) => [...changes, change]);
    await ask("configure", change);
    setUnanswered((changes) => changes.filter((other) => other !== change));
  };
  /** A choice is remembered for the next match. */
  const choose = (change: Change): void => {
    const { game: chosen = game, ...terms } = change;
    useSettings.setState((settings) => ({ [chosen]: { ...settings[chosen], ...terms } }));
    void configure(change);
  };

  const invitation = <Invitation label={t`Table code`} code={code} path={paths.room(code)} />;
  const showRules = (): void => setRulesOpen(true);
  return (
    <Page
      title={table.settings.title ?? (seated ? t`Your table` : t`Join the table`)}
      back={backToClub(room.membership)}
    >
      <Trouble of={room} />
      {!seated && <WayIn room={room} />}
      {room.membership && (
        <p className="soft small">{t`This table counts for the season of ${{ club: room.membership.page.title }}.`}</p>
      )}
      <div className="lobby">
        {hosting ? (
          invitation
        ) : (
          <section className="panel terms" aria-label={t`The match`}>
            <div role="status" className="field">
              {seated && <p>{host ? t`Waiting for ${host} to start.` : t`Waiting for the host to start.`}</p>}
              <h2>{match}</h2>
              <p className="small">{rulesSummary(table.settings)}</p>
              <p className="soft small">
                {joinSentences(hostSettingsNote(table.settings), slow && slowDuration(table.settings))}
              </p>
            </div>
            <Button kind="slim" icon={BookOpen} onClick={showRules}>{t`How to play`}</Button>
          </section>
        )}
        <Seats room={room}>
          {hosting && (
            <Button
              kind="slim"
              icon={Plus}
              disabled={table.seats.length === MAX_SEATS}
              onClick={() => addComputers(1)}
            >{t`Add a computer`}</Button>
          )}
        </Seats>
      </div>
      {hosting && (
        <>
          <Pace room={room} />
          {slow && (
            <div className="row slow-length">
              <p className="small" role="status">
                {slowDuration({ game, rules, holes })}
              </p>
              {daysFor({ game, rules, holes }) > LONG && (
                <Button kind="slim" onClick={() => configure({ holes: 1 })}>{t`Play only 1 hole`}</Button>
              )}
            </div>
          )}
          <Fold
            label={t`Game and rules`}
            note={slow ? match : `${match} · ${duration({ game, rules, holes, players: table.seats })}`}
          >
            <Choice label={t`Game`} options={GAME_OPTIONS} value={game} onChange={(game) => choose(usualMatch(game))} />
            <MatchOptions {...{ game, rules, holes }} players={[]} onChange={choose} />
            <AllowHints room={room} />
          </Fold>
        </>
      )}
      {seated && slow && <NotifyOfTurn />}
      {seated && !hosting && invitation}
      {seated ? (
        <Fold label={t`Table and seat`}>
          <div className="menu">
            <TableOptions room={room} />
            <SeatOptions room={room} />
          </div>
        </Fold>
      ) : (
        <LanguagePicker />
      )}
      {hosting && (
        <div className="actions">
          <Button icon={BookOpen} onClick={showRules}>{t`Rules`}</Button>
          {missing > 0 ? (
            <Button key="fill" onClick={() => addComputers(missing)}>
              {plural(missing, { one: "Fill with # computer", other: "Fill with # computers" })}
            </Button>
          ) : (
            <Button kind="primary" onClick={() => ask("start", {})}>{t`Start the match`}</Button>
          )}
        </div>
      )}
      {rulesOpen && <RulesDialog game={game} rules={rules} onClose={() => setRulesOpen(false)} />}
    </Page>
  );
}

/** A seat for whoever has none, or the reason that there is none to be had. */
function WayIn({ room }: { readonly room: Room }): ReactNode {
  const { table, enter } = room;
  const watcher = asWatcher(room);
  // Someone who has just lost their seat is not yet known as a watcher.
  if (!watcher) return null;
  if (!hasRoomForPerson(table)) {
    return (
      <p role="status">
        <b>{t`This table is full.`}</b>
        {GAP}
        {t`Stay to watch, or to take a seat that comes free.`}
      </p>
    );
  }
  if (watcher.removed) {
    return (
      <>
        <p>{t`Ask the host to let you back in.`}</p>
        <AskForSeat room={room} />
      </>
    );
  }
  return (
    <>
      <NameForm action={t`Take a seat`} onSubmit={enter} />
      {table.seats.length === MAX_SEATS && <p className="soft small">{t`A computer will give you its seat.`}</p>}
    </>
  );
}
