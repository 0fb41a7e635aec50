// A browser may clear a site's storage to make room, unless it has agreed to keep it.
import { create } from "zustand";

/** Whether the browser has agreed. It is `undefined` until that is known. On plain http:// it cannot be asked. */
export const useKeptForGood = create<boolean | undefined>(() => undefined);

const note = (answer?: Promise<boolean>): void =>
  void Promise.resolve(answer)
    .catch(() => false)
    .then((kept) => useKeptForGood.setState(kept ?? false, true));

note(navigator.storage?.persisted());

let asked = false;

/** Firefox puts the question to the player, so it is asked only when there is a result to keep. */
export function askToKeep(): void {
  if (!asked && !useKeptForGood.getState()) note(navigator.storage?.persist());
  asked = true;
}
