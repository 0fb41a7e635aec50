import { BookOpen, Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { GAMES } from "../../games.js";
import { companyOf } from "../match/company.js";
import { presetName } from "../match/games.js";
import { MatchOptions, RulesDialog } from "../match/MatchOptions.js";
import { Result } from "../match/Result.js";
import { Seating } from "../match/Seating.js";
import { isOver, verdict } from "../match/words.js";
import type { Pad, PadHole } from "../storage/formats.js";
import { pads } from "../storage/shelves.js";
import { Confetti } from "../table/Confetti.js";
import { sounds } from "../table/sound.js";
import { Button } from "../ui/Button.js";
import { Dialog } from "../ui/Dialog.js";
import { Page } from "../ui/Page.js";
import { useKept } from "../ui/useKept.js";
import { HoleForm } from "./HoleForm.js";
import { standingOf, withRules } from "./pad.js";

const save = (pad: Pad): void => pads.put({ ...pad, changedAt: Date.now() });

export function PadScreen({ pad, onAgain }: { readonly pad: Pad; readonly onAgain: () => void }): ReactNode {
  /** A number is the hole that is being entered, from 0. */
  const [dialog, setDialog] = useKept<number | "rules" | "setup" | null>("dialog", null);
  const close = (): void => setDialog(null);
  const { game, rules, played, holes } = pad;
  const company = companyOf(pad.players, null);
  const standing = standingOf(pad);
  const over = isOver(standing);

  function enter(index: number, hole: PadHole): void {
    save({ ...pad, played: played.toSpliced(index, 1, hole) });
    if (!over && index === holes - 1) sounds.win();
    close();
  }

  return (
    <Page title="Score pad">
      <hgroup aria-live="polite">
        <h2>{played.length > 0 ? verdict(standing, company) : "Deal the first hole"}</h2>
        <p className="soft small">{`${GAMES[game].title} · ${presetName(game, rules)}`}</p>
      </hgroup>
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
      </div>
      <div className="actions">
        <Button kind="primary" onClick={over ? onAgain : () => setDialog(played.length)}>
          {over ? "Play again" : `Score hole ${played.length + 1}`}
        </Button>
      </div>
      {over && <Confetti />}
      {typeof dialog === "number" && (
        <HoleForm pad={pad} company={company} index={dialog} onSave={(hole) => enter(dialog, hole)} onClose={close} />
      )}
      {dialog === "rules" && <RulesDialog game={game} rules={rules} onClose={close} />}
      {dialog === "setup" && <SetupDialog pad={pad} onClose={close} />}
    </Page>
  );
}

/** Seats cannot come or go once there are scores, and no hole that has been scored is cut off. */
function SetupDialog({ pad, onClose }: { readonly pad: Pad; readonly onClose: () => void }): ReactNode {
  const game = GAMES[pad.game];
  const seats = pad.played.length > 0 ? { min: pad.players.length, max: pad.players.length } : game.players;
  return (
    <Dialog title="Names and rules" onClose={onClose}>
      <Seating
        game={{ ...game, players: seats }}
        players={pad.players}
        onChange={(players) => save({ ...pad, players })}
      />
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
