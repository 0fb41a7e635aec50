import { t } from "@lingui/core/macro";
import { BookOpen, Pencil, Shield, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { GAMES } from "../../../games.js";
import type { Seat } from "../../../match/seats.js";
import { nameOfGame } from "../../base/language/names.js";
import { paths } from "../../base/paths.js";
import { HAS_SERVER } from "../../base/server.js";
import type { Pad, PadHole, Player } from "../../base/storage/formats.js";
import { preferred } from "../../base/storage/place.js";
import { places } from "../../base/storage/places.js";
import { Celebration } from "../../base/table/Celebration.js";
import { sounds } from "../../base/table/sound.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Page } from "../../base/ui/Page.js";
import { useKept } from "../../base/ui/useKept.js";
import { presetName } from "../play/games.js";
import { lineupOf } from "../play/lineup.js";
import { MatchOptions, RulesDialog } from "../play/MatchOptions.js";
import { isOver, verdict } from "../play/outcome.js";
import { Result } from "../play/Result.js";
import { Seating } from "../play/Seating.js";
import type { Edits } from "./edits.js";
import { HoleForm } from "./HoleForm.js";
import { standingOf, withHole, withPlayers, withRules } from "./pad.js";

interface Props extends Edits {
  readonly pad: Pad;
}

export function PadScreen({ onAgain, ...props }: Props & { readonly onAgain: () => void }): ReactNode {
  const { pad, save, undo } = props;
  /** A number is the hole that is being entered, from 0. */
  const [dialog, setDialog] = useKept<number | "rules" | "setup" | null>("dialog", null);
  const close = (): void => setDialog(null);
  const { game, rules, played, holes } = pad;
  const lineup = lineupOf(pad.players, null);
  const standing = standingOf(pad);
  const over = isOver(standing);

  function enter(index: number, hole: PadHole): void {
    save(withHole(pad, index, hole));
    if (!over && index === holes - 1) sounds.win();
    close();
  }

  function remove(index: number): void {
    save({ ...pad, played: played.toSpliced(index, 1) }, t`Hole ${{ hole: index + 1 }} was removed.`);
    close();
  }

  return (
    <Page title={t`Score pad`}>
      <hgroup aria-live="polite">
        <h2>{played.length > 0 ? verdict(standing, lineup) : t`Deal the first hole`}</h2>
        <p className="soft small">{`${nameOfGame(game)} · ${presetName(game, rules)}`}</p>
      </hgroup>
      {dialog === null && undo}
      <Result scores={standing} lineup={lineup} />
      {over && HAS_SERVER && <AddToClubs pad={pad} />}
      {played.length > 0 && (
        <section className="field">
          <h2 className="label">{t`Correct a hole`}</h2>
          <div className="keypad">
            {played.map((_, i) => (
              <button
                key={i}
                type="button"
                aria-label={t`Correct hole ${{ hole: i + 1 }}`}
                onClick={() => setDialog(i)}
              >
                {i + 1}
              </button>
            ))}
          </div>
        </section>
      )}
      <div className="row">
        <Button kind="slim" icon={Pencil} onClick={() => setDialog("setup")}>
          {t`Names and rules`}
        </Button>
        <Button kind="slim" icon={BookOpen} onClick={() => setDialog("rules")}>
          {t`How to play`}
        </Button>
        <Button kind="slim" icon={Trash2} onClick={() => save(null, t`The score pad was deleted.`)}>
          {t`Delete this pad`}
        </Button>
      </div>
      <div className="actions">
        <Button kind="primary" onClick={over ? onAgain : () => setDialog(played.length)}>
          {over
            ? t`Play again`
            : t({
                message: `Score hole ${{ hole: played.length + 1 }}`,
                comment: "A button: enter the scores of this hole",
              })}
        </Button>
      </div>
      <Celebration won={over} />
      {typeof dialog === "number" && (
        <HoleForm
          pad={pad}
          lineup={lineup}
          index={dialog}
          onSave={(hole) => enter(dialog, hole)}
          onRemove={dialog < played.length ? () => remove(dialog) : undefined}
          onClose={close}
        />
      )}
      {dialog === "rules" && <RulesDialog game={game} rules={rules} onClose={close} />}
      {dialog === "setup" && <SetupDialog {...props} onClose={close} />}
    </Page>
  );
}

/** An organiser can make a finished pad count for their club's season. */
function AddToClubs({ pad }: Pick<Props, "pad">): ReactNode {
  return preferred(places.use())
    .filter(({ state, organiser }) => state === "held" && organiser)
    .map(({ code, title = code }) => (
      <Button
        key={code}
        icon={Shield}
        to={paths.club(code, "pad", pad.id)}
      >{t`Add this result to ${{ club: title }}`}</Button>
    ));
}

/** No hole that has been scored is cut off. */
function SetupDialog({ pad, save, undo, onClose }: Props & { readonly onClose: () => void }): ReactNode {
  function seat(players: Player[], removed?: Seat): void {
    const edited = withPlayers(pad, players, removed);
    if (removed !== undefined)
      save(edited, t`${{ name: lineupOf(pad.players, null).players[removed].name }} was removed.`);
    else if (players.length === pad.players.length) save(edited);
    else if (pad.played.length === 0) save(edited, t`A player was added.`);
    else save(edited, t`For each hole so far, the new player gets the highest score. You can correct these scores.`);
  }
  return (
    <Dialog title={t`Names and rules`} onClose={onClose}>
      <Seating game={GAMES[pad.game]} players={pad.players} onChange={seat} />
      {undo}
      <MatchOptions
        {...pad}
        players={[]}
        onChange={(to) =>
          save("rules" in to ? withRules(pad, to.rules) : { ...pad, holes: Math.max(to.holes, pad.played.length) })
        }
      />
      <div className="actions">
        <Button kind="primary" onClick={onClose}>
          {t`Done`}
        </Button>
      </div>
    </Dialog>
  );
}
