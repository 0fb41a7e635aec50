import { t } from "@lingui/core/macro";
import { ArrowLeftRight, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { paths } from "../../base/paths.js";
import { type Lost, newsOf } from "../../base/storage/place.js";
import { useSettings } from "../../base/storage/settings.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { MoveLink } from "./Invitation.js";
import { RenameForm } from "./TextForm.js";
import { Bulletin } from "./Trouble.js";
import type { Attendance } from "./usePlace.js";

interface Props {
  readonly at: Attendance;
}

/** What a page says for each way that its place can be lost. */
export type Losses = Readonly<Record<Exclude<Lost, "left">, string>>;

/** Tells of a lost place until that is dismissed. */
export function LossNews({ at: { place, keys }, words }: Props & { readonly words: Losses }): ReactNode {
  const news = place && newsOf(place);
  return news && <Bulletin onDismiss={() => keys.amend({ told: true })}>{words[news]}</Bulletin>;
}

/** The buttons for one's own place: its name, its device, and any other place that this device has here. */
export function OwnPlace({ at, fixedName }: Props & { readonly fixedName?: boolean }): ReactNode {
  const { place, otherPlaces, rename, use } = at;
  const [renaming, setRenaming] = useState(false);
  if (!place) return null;
  const save = async (name: string): Promise<void> => {
    if (!(await rename(name))) return;
    useSettings.setState({ name });
    setRenaming(false);
  };
  return (
    <>
      {!fixedName && <Button icon={Pencil} onClick={() => setRenaming(true)}>{t`Change my name`}</Button>}
      {otherPlaces.map((other) => (
        <Button key={other.token} icon={ArrowLeftRight} onClick={() => use(other)}>
          {other.name ? t`Switch to ${{ name: other.name }}` : t`Switch to my other place`}
        </Button>
      ))}
      <MoveLink venue={place.venue} path={paths.privateLink(place)} />
      {renaming && (
        <Dialog title={t`Change my name`} onClose={() => setRenaming(false)}>
          <RenameForm name={place.name} onSubmit={save} />
        </Dialog>
      )}
    </>
  );
}
