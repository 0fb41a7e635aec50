import { plural, t } from "@lingui/core/macro";
import { BookOpen, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { GAME_NAMES, GAMES, type GameName } from "../../games.js";
import { DEFAULT_LEVEL, type Level, MAX_SEATS } from "../../match/seats.js";
import type { Settings } from "../../protocol/table.js";
import { nameOfGame } from "../language/names.js";
import { presetName } from "../match/games.js";
import { MatchOptions, RulesDialog, rulesSummary } from "../match/MatchOptions.js";
import { paths } from "../paths.js";
import { useSettings } from "../storage/settings.js";
import { Button } from "../ui/Button.js";
import { Choice } from "../ui/fields.js";
import { Page } from "../ui/Page.js";
import { useKept } from "../ui/useKept.js";
import { HostSettings, hostSettingsNote } from "./HostSettings.js";
import { Invitation } from "./Invitation.js";
import { hasRoomForPerson, SeatOptions, Seats } from "./Seats.js";
import { NameForm } from "./TextForm.js";
import { Trouble } from "./Trouble.js";
import { isHost, type Room } from "./useRoom.js";
import { AskForSeat, asWatcher } from "./Watching.js";

type Change = Partial<Pick<Settings, "game" | "rules" | "holes">>;

const GAME_OPTIONS = GAME_NAMES.map((value) => ({ value, name: nameOfGame(value) }));

/** A game as this player last had it, here or online. */
export function usualMatch(game: GameName): Required<Change> {
  const { rules, holes } = useSettings.getState()[game];
  return { game, rules, holes };
}

/** As the table's last computer plays, or else as this player's own do. */
const usualLevel = ({ table }: Room): Level =>
  [...useSettings.getState()[table.settings.game].players, ...table.seats].findLast(({ level }) => level)?.level ??
  DEFAULT_LEVEL;

/** A host first needs the invitation, and a guest to know what is awaited. */
export function Lobby({ room }: { readonly room: Room }): ReactNode {
  const { code, table, presence, ask } = room;
  // A switch moves at once, so that the next one starts from it.
  const [unanswered, setUnanswered] = useState<readonly Change[]>([]);
  const { game, rules, holes }: Settings = Object.assign({}, table.settings, ...unanswered);
  const [rulesOpen, setRulesOpen] = useKept("rules", false);
  const hosting = isHost(room);
  const seated = table.seat !== null;
  const missing = GAMES[game].players.min - table.seats.length;
  const host = table.seats[presence.host ?? -1]?.name;
  const match = t`${plural(holes, { one: "# hole", other: "# holes" })} of ${{ preset: presetName(game, rules) }} ${{ game: nameOfGame(game) }}`;

  const addComputers = async (number: number): Promise<void> => {
    for (let added = 0; added < number; added++) if (!(await ask("addBot", { level: usualLevel(room) })).ok) return;
  };
  const choose = async (change: Change): Promise<void> => {
    const { game: chosen = game, ...terms } = change;
    useSettings.setState((settings) => ({ [chosen]: { ...settings[chosen], ...terms } }));
    setUnanswered((changes) => [...changes, change]);
    await ask("configure", change);
    setUnanswered((changes) => changes.filter((other) => other !== change));
  };

  const invitation = <Invitation label={t`Table code`} code={code} path={paths.room(code)} />;
  const howToPlay = <Button kind="slim" icon={BookOpen} onClick={() => setRulesOpen(true)}>{t`How to play`}</Button>;
  return (
    <Page title={seated ? t`Your table` : t`Join the table`}>
      <Trouble of={room} />
      {!seated && <WayIn room={room} />}
      <div className="lobby">
        {hosting ? (
          invitation
        ) : (
          <section className="panel terms" aria-label={t`The match`}>
            <div role="status" className="field">
              {seated && <p>{host ? t`Waiting for ${host} to start.` : t`Waiting for the host to start.`}</p>}
              <h2>{match}</h2>
              <p className="small">{rulesSummary(table.settings)}</p>
              <p className="soft small">{hostSettingsNote(table.settings)}</p>
            </div>
            {howToPlay}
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
          <Choice label={t`Game`} options={GAME_OPTIONS} value={game} onChange={(game) => choose(usualMatch(game))} />
          <MatchOptions {...{ game, rules, holes }} players={table.seats} onChange={choose} />
          <div>{howToPlay}</div>
          <HostSettings room={room} />
        </>
      )}
      {seated && !hosting && invitation}
      {seated && <SeatOptions room={room} />}
      {hosting && (
        <div className="actions">
          <p className="chosen-terms small">{match}</p>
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
        <b>{t`This table is full.`}</b> {t`Stay to watch, or to take a seat that comes free.`}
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
