import type { ReactNode } from "react";
import { Toggle } from "../../base/ui/fields.js";
import { turnPush, usePush } from "./push.js";

/** The switch for this device's notifications, or the reason that it cannot have any. */
export function PushToggle({ label, note }: { readonly label: string; readonly note?: string }): ReactNode {
  const { on, possible, problem } = usePush();
  if (!possible) return <p className="soft small">{problem}</p>;
  return <Toggle label={label} note={problem ?? note} on={on} onChange={turnPush} />;
}
