import { BookOpen, Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { GAMES } from "../../games.js";
import type { Seat } from "../../match/seats.js";
import { companyOf } from "../match/company.js";
import { presetName } from "../match/games.js";
import { MatchOptions, RulesDialog } from "../match/MatchOptions.js";
import { Result } from "../match/Result.js";
import { Seating } from "../match/Seating.js";
import { isOver, verdict } from "../match/words.js";
import type { Pad, PadHole, Player } from "../storage/formats.js";
import { Confetti } from "../table/Confetti.js";
import { sounds } from "../table/sound.js";
import { Button } from "../ui/Button.js";
import { Dialog } from "../ui/Dialog.js";
import { Page } from "../ui/Page.js";
import { useKept } from "../ui/useKept.js";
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
  const company = companyOf(pad.players, null);
  const standing = standingOf(pad);
  const over = isOver(standing);

  function enter(index: number, hole: PadHole): void {
    save(withHole(pad, index, hole));
    if (!over && index === holes - 1) sounds.win();
    close();
  }

  function remove(index: number): void {
    save({ ...pad, played: played.toSpliced(index, 1) }, `Hole ${index + 1} was removed.`);
    close();
  }

  return (
    <Page title="Score pad">
      <hgroup aria-live="polite">
        <h2>{played.length > 0 ? verdict(standing, company) : "Deal the first hole"}</h2>
        <p className="soft small">{`${GAMES[game].title} · ${presetName(game, rules)}`}</p>
      </hgroup>
      {dialog === null && undo}
      <Result scores={standing} company={company} />
      {played.length > 0 && (
        <section className="field">
          <h2 className="label">Correct a hole</h2>
          <div className="keypad">
            {played.map((_, i) => (
              <button key={i} type="button" aria-label={`Correct hole ${i + 1}`} onClick={() => setDialog(i)}>
                {i + 1}
              </button>
            ))}
          </div>
        </section>
      )}
      <div className="row">
        <Button kind="slim" icon={Pencil} onClick={() => setDialog("setup")}>
          Names and rules
        </Button>
        <Button kind="slim" icon={BookOpen} onClick={() => setDialog("rules")}>
          How to play
        </Button>
        <Button kind="slim" icon={Trash2} onClick={() => save(null, "The score pad was deleted.")}>
          Delete this pad
        </Button>
      </div>
      <div className="actions">
        <Button kind="primary" onClick={over ? onAgain : () => setDialog(played.length)}>
          {over ? "Play again" : `Score hole ${played.length + 1}`}
        </Button>
      </div>
      {over && <Confetti />}
      {typeof dialog === "number" && (
        <HoleForm
          pad={pad}
          company={company}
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

/** No hole that has been scored is cut off. */
function SetupDialog({ pad, save, undo, onClose }: Props & { readonly onClose: () => void }): ReactNode {
  function seat(players: Player[], removed?: Seat): void {
    const edited = withPlayers(pad, players, removed);
    if (removed !== undefined) save(edited, `${companyOf(pad.players, null).players[removed].name} was removed.`);
    else if (players.length === pad.players.length) save(edited);
    else if (pad.played.length === 0) save(edited, "A player was added.");
    else save(edited, "The new player gets the highest score of each hole so far. You can correct it.");
  }
  return (
    <Dialog title="Names and rules" onClose={onClose}>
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
          Done
        </Button>
      </div>
    </Dialog>
  );
}
