import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { DEFAULT_WAIT } from "../../protocol/limits.js";
import type { Settings } from "../../protocol/table.js";
import { Choice, type Option, Toggle } from "../ui/fields.js";
import type { Room } from "./useRoom.js";

const WAITS = [30, DEFAULT_WAIT, 300, null];
const TURN_LIMITS = [15, 30, 60, null];

const formatSpan = (seconds: number): string =>
  seconds % 60 === 0 ? t`${{ minutes: seconds / 60 }} min` : t`${seconds} s`;

const spans = (values: readonly (number | null)[], none: string): Option<number | null>[] =>
  values.map((value) => ({ value, name: value === null ? none : formatSpan(value) }));

/** The settings that the host may change at any time. */
export function HostSettings({ room: { table, ask } }: { readonly room: Room }): ReactNode {
  const { turnLimit, wait, coach } = table.settings;
  return (
    <>
      <Choice
        label={t`Time for a turn`}
        note={t`When it runs out, a computer finishes that one turn.`}
        options={spans(TURN_LIMITS, t`No limit`)}
        value={turnLimit}
        onChange={(turnLimit) => ask("configure", { turnLimit })}
      />
      <Choice
        label={t`Wait for someone who is away`}
        note={t`Then a computer plays until they are back. The next hole waits as long.`}
        options={spans(WAITS, t`For ever`)}
        value={wait}
        onChange={(wait) => ask("configure", { wait })}
      />
      <Toggle label={t`Allow the coach`} on={coach} onChange={(coach) => ask("configure", { coach })} />
    </>
  );
}

/** The same, as a guest is told them. */
export const hostSettingsNote = ({ turnLimit, coach }: Settings): string =>
  [
    turnLimit === null ? t`Turns have no time limit.` : t`A turn may take ${{ time: formatSpan(turnLimit) }}.`,
    coach ? t`The coach is allowed.` : t`The coach is off.`,
  ].join(" ");
