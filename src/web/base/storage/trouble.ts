// What the player is told when storage fails.
import { t } from "@lingui/core/macro";
import { warn } from "../ui/notices.js";

export const warnNotSaved = (): void =>
  warn(t`Your games are not being saved, because this browser's storage is full or blocked.`);

export const warnSetAside = (): void =>
  warn(t`A saved game or setting couldn't be read. It has been set aside, not deleted.`);

let failures = 0;

/** How often localStorage has failed this tab. */
export const failedWrites = (): number => failures;

/** The result of using localStorage, or `undefined` if it is full or blocked. */
export function guarded<Value>(access: () => Value): Value | undefined {
  try {
    return access();
  } catch {
    failures++;
    warnNotSaved();
    return undefined;
  }
}
