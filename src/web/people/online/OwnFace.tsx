import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import type { Person } from "../../../protocol/messages.js";
import { useSettings } from "../../base/storage/settings.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Face, FacePicker, faceOf } from "../../matches/play/Face.js";

/** A player's own face. A tap on it offers the others, and the choice is remembered. */
export function OwnFace({ name, face, onChange }: Person & { readonly onChange?: (face: number) => void }): ReactNode {
  const [picking, setPicking] = useState(false);
  const close = (): void => setPicking(false);
  const pick = (face: number): void => {
    useSettings.setState({ face });
    onChange?.(face);
  };
  return (
    <>
      <button type="button" className="pick" aria-label={t`Your face`} onClick={() => setPicking(true)}>
        <Face name={name} face={face} level={null} />
      </button>
      {picking && (
        <Dialog title={t`Pick a face`} onClose={close}>
          <FacePicker value={faceOf({ name, face })} onChange={pick} />
          <div className="actions">
            <Button kind="primary" onClick={close}>{t`Done`}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
