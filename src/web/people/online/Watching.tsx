import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Watcher } from "../../../protocol/table.js";
import { Button } from "../../base/ui/Button.js";
import { NameForm } from "./TextForm.js";
import type { Room } from "./useRoom.js";

/** This page, if it only watches. With a name, it has asked for a seat. */
export const asWatcher = ({ presence, watcher }: Room): Watcher | undefined =>
  presence.watchers.find(({ id }) => id === watcher);

/** For a watcher: asks the host for a seat, or withdraws. */
export function AskForSeat({ room }: { readonly room: Room }): ReactNode {
  const asked = asWatcher(room)?.name;
  return (
    <section className="field">
      {!asked && <NameForm action={t`Ask for a seat`} onSubmit={room.request} />}
      <p role="status">{asked && t`The host knows that you would like a seat, as ${{ name: asked }}.`}</p>
      {asked && <Button onClick={() => room.request()}>{t`Cancel, and only watch`}</Button>}
    </section>
  );
}
