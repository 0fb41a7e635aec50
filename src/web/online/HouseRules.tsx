import type { ReactNode } from "react";
import { DEFAULT_WAIT } from "../../protocol/limits.js";
import { Choice, Toggle } from "../ui/fields.js";
import type { Room } from "./useRoom.js";

const WAITS = [
  { value: 30, name: "30 s" },
  { value: DEFAULT_WAIT, name: `${DEFAULT_WAIT} s` },
  { value: 300, name: "5 min" },
  { value: null, name: "Never" },
];

/** The host's settings that may change at any time. */
export function HouseRules({ room: { table, ask } }: { readonly room: Room }): ReactNode {
  return (
    <>
      <Choice
        label="A computer stands in after"
        note="It plays for someone who has dropped off, until they are back."
        options={WAITS}
        value={table.settings.wait}
        onChange={(wait) => ask("configure", { wait })}
      />
      <Toggle label="Allow the coach" on={table.settings.coach} onChange={(coach) => ask("configure", { coach })} />
    </>
  );
}
