import type { ReactNode } from "react";
import type { Watcher } from "../../protocol/table.js";
import { Button } from "../ui/Button.js";
import { NameForm } from "./TextForm.js";
import type { Room } from "./useRoom.js";

/** This page, if it only watches. With a name, it has asked for a seat. */
export const asWatcher = ({ presence, watcher }: Room): Watcher | undefined =>
  presence.watchers.find(({ id }) => id === watcher);

/** For a watcher: asks the host for a seat, or withdraws. */
export function AskForSeat({ room }: { readonly room: Room }): ReactNode {
  const { code, ask } = room;
  const asked = asWatcher(room)?.name;
  return (
    <section className="field">
      {!asked && <NameForm action="Ask for a seat" onSubmit={(person) => ask("watch", { room: code, ...person })} />}
      <p role="status">{asked && `The host knows that you would like a seat, as ${asked}.`}</p>
      {asked && <Button onClick={() => ask("watch", { room: code })}>Withdraw, and only watch</Button>}
    </section>
  );
}
