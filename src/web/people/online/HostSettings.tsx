// The settings that the host may change at any time.
import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { DEFAULT_WAIT } from "../../../protocol/limits.js";
import type { Settings } from "../../../protocol/table.js";
import { joinSentences } from "../../base/language/say.js";
import { Fold } from "../../base/ui/Fold.js";
import { Choice, type Option, Toggle } from "../../base/ui/fields.js";
import { isInCharge, type Room } from "./useRoom.js";

/** All in seconds. */
const DAY = 86_400;
const WAITS = [30, DEFAULT_WAIT, 300, null];
const TURN_LIMITS = [15, 30, 60, null];
const SLOW_TURNS = [DAY, 3 * DAY, 7 * DAY];
export const USUAL_SLOW_TURN = 3 * DAY;

function formatSpan(seconds: number): string {
  if (seconds % DAY === 0) return plural(seconds / DAY, { one: "# day", other: "# days" });
  if (seconds % 3600 === 0) return plural(seconds / 3600, { one: "# hour", other: "# hours" });
  return seconds % 60 === 0 ? t`${{ minutes: seconds / 60 }} min` : t`${seconds} s`;
}

const spans = (values: readonly (number | null)[], none = ""): Option<number | null>[] =>
  values.map((value) => ({ value, name: value === null ? none : formatSpan(value) }));

export const PACE = t({ message: "Pace", comment: "How fast a table plays: live, or over days" });
export const PACES = [
  { value: false, name: t({ message: "Live", comment: "A table where everyone plays at the same time" }) },
  { value: true, name: t({ message: "Take your time", comment: "A table where a turn may take days" }) },
];

/** Live, with its two timers, or slow, with the days for a turn. */
export function Pace({ room }: { readonly room: Room }): ReactNode {
  const { table, ask } = room;
  const { slow, turnLimit, wait } = table.settings;
  // In a club's match, a host can only give more time.
  const free = isInCharge(room);
  const from = (times: readonly (number | null)[], now: number | null): (number | null)[] =>
    times.filter((time) => free || (time ?? Infinity) >= (now ?? Infinity));
  return (
    <div className="field">
      <Choice
        label={PACE}
        options={PACES.filter(({ value }) => value || free || slow === null)}
        value={slow !== null}
        onChange={(isSlow) => ask("configure", { slow: isSlow ? USUAL_SLOW_TURN : null })}
      />
      {slow === null ? (
        <Fold label={t`Timers`} note={timeNote(table.settings)}>
          <Choice
            label={t`Time for a turn`}
            note={t`When it runs out, a computer finishes that one turn.`}
            options={spans(from(TURN_LIMITS, turnLimit), t`No limit`)}
            value={turnLimit}
            onChange={(turnLimit) => ask("configure", { turnLimit })}
          />
          <Choice
            label={t`Wait for someone who is away`}
            note={t`Then a computer plays until they are back. The next hole waits just as long.`}
            options={spans(from(WAITS, wait), t`No limit`)}
            value={wait}
            onChange={(wait) => ask("configure", { wait })}
          />
        </Fold>
      ) : (
        <Choice
          label={t`Time for a turn`}
          note={t`When it runs out, a computer finishes that one turn.`}
          options={spans(from(SLOW_TURNS, slow))}
          value={slow}
          onChange={(slow) => ask("configure", { slow })}
        />
      )}
    </div>
  );
}

export function AllowHints({ room: { table, ask } }: { readonly room: Room }): ReactNode {
  return <Toggle label={t`Allow hints`} on={table.settings.coach} onChange={(coach) => ask("configure", { coach })} />;
}

function timeNote({ slow, turnLimit }: Settings): string {
  if (slow !== null) return t`Play when you like. You have ${{ time: formatSpan(slow) }} for each turn.`;
  return turnLimit === null ? t`Turns have no time limit.` : t`A turn may take ${{ time: formatSpan(turnLimit) }}.`;
}

/** The same, as a guest is told them. */
export const hostSettingsNote = (settings: Settings): string =>
  joinSentences(timeNote(settings), settings.coach ? t`Hints are allowed.` : t`Hints are off.`);
