import { t } from "@lingui/core/macro";
import { Diff, LayoutGrid, Trash2 } from "lucide-react";
import { type ReactNode, type SyntheticEvent, useState } from "react";
import type { AnyCard } from "../../../cards/card.js";
import { accept } from "../../../cards/result.js";
import { PENALTY } from "../../../family/score.js";
import type { Pad, PadHole } from "../../base/storage/formats.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Choice, Complaint } from "../../base/ui/fields.js";
import { useKept } from "../../base/ui/useKept.js";
import { Face } from "../play/Face.js";
import type { Lineup } from "../play/lineup.js";
import { LayoutForm } from "./LayoutForm.js";
import { hasPenalty, parseScore, scoreOf } from "./pad.js";

interface Props {
  readonly pad: Pad;
  readonly lineup: Lineup;
  /** Which hole, from 0. */
  readonly index: number;
  readonly onSave: (hole: PadHole) => void;
  /** Given for a hole that has been scored. */
  readonly onRemove?: () => void;
  readonly onClose: () => void;
}

/** What has been typed for a player, or their cards. */
type Draft = string | AnyCard[];

const negated = (text: string): string => (/^\s*[-−]/.test(text) ? text.trim().slice(1) : `-${text.trim()}`);

export function HoleForm({ pad, lineup: { players }, index, onSave, onRemove, onClose }: Props): ReactNode {
  const saved: PadHole | undefined = pad.played[index];
  const [drafts, setDrafts] = useKept<Draft[]>(
    "drafts",
    saved?.entries.map((entry) => (typeof entry === "number" ? String(entry) : entry)) ?? players.map(() => ""),
  );
  const [out, setOut] = useKept("out", saved?.out);
  const [laying, setLaying] = useKept<number | null>("laying", null);
  const [complaint, setComplaint] = useState<string>();
  const write = (seat: number, draft: Draft): void => setDrafts(drafts.with(seat, draft));
  const texts = drafts.map((draft) => (typeof draft === "string" ? draft : String(scoreOf(pad, draft))));

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    const read = drafts.map((draft) => (typeof draft === "string" ? parseScore(draft) : accept(draft)));
    const wrong = read.findIndex(({ ok }) => !ok);
    const refusal = read[wrong];
    if (refusal && !refusal.ok) {
      // So Enter goes on to the next empty box.
      event.currentTarget.querySelectorAll("input")[wrong].focus();
      setComplaint(`${players[wrong].name}: ${refusal.message}`);
    } else if (hasPenalty(pad.rules) && out === undefined) setComplaint(t`Choose who finished first.`);
    else onSave({ entries: read.flatMap((entry) => (entry.ok ? [entry.value] : [])), out });
  }

  return (
    <>
      <Dialog title={t`Hole ${{ hole: index + 1 }}`} onClose={onClose}>
        <form className="stack" onSubmit={submit}>
          <ol className="players entries">
            {players.map((player, seat) => (
              <li key={seat}>
                <Face {...player} />
                <label className="who" htmlFor={`score-${seat}`}>
                  {player.name}
                </label>
                {/* An iPhone's number pad has no minus. */}
                <Button kind="icon" icon={Diff} onClick={() => write(seat, negated(texts[seat]))}>
                  {t`Plus or minus: ${{ name: player.name }}`}
                </Button>
                <input
                  id={`score-${seat}`}
                  className="input"
                  inputMode="numeric"
                  autoComplete="off"
                  value={texts[seat]}
                  onChange={(event) => write(seat, event.target.value)}
                />
                <Button
                  kind={typeof drafts[seat] === "string" ? "slim" : "slim primary"}
                  icon={LayoutGrid}
                  onClick={() => setLaying(seat)}
                >
                  {t`Cards`}
                </Button>
              </li>
            ))}
          </ol>
          {hasPenalty(pad.rules) && (
            <Choice
              label={t`Who finished first?`}
              options={players.map(({ name }, value) => ({ name, value }))}
              value={out}
              onChange={setOut}
              note={t`The pad adds ${{ points: PENALTY }} points to their score if someone else scored lower.`}
            />
          )}
          <Complaint>{complaint}</Complaint>
          {onRemove && (
            <div>
              <Button kind="slim" icon={Trash2} onClick={onRemove}>
                {t`Remove this hole`}
              </Button>
            </div>
          )}
          <div className="actions">
            <Button kind="primary" submit>
              {t`Save`}
            </Button>
          </div>
        </form>
      </Dialog>
      {laying !== null && (
        <LayoutForm
          terms={pad}
          title={t`${{ name: players[laying].name }}'s cards`}
          initial={drafts[laying]}
          onDone={(cards) => {
            write(laying, cards);
            setLaying(null);
          }}
          onClose={() => setLaying(null)}
        />
      )}
    </>
  );
}
