import { type ReactNode, useEffect, useState } from "react";
import { classes } from "../../base/ui/classes.js";
import { formatTimeLeft, HOUR, MINUTE } from "./timeLeft.js";

/** The last seconds, which are shown as urgent. */
const HURRY = 10;

/** The whole seconds that are left until a moment. Only the one who asks is drawn again as they pass. */
function useSecondsUntil(moment: number): number {
  const [, setTick] = useState(0);
  const left = Math.max(0, moment - Date.now());
  useEffect(() => {
    if (left === 0) return;
    const step = left > HOUR ? MINUTE : 1000;
    const timer = setTimeout(() => setTick((tick) => tick + 1), left % step || step);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

const formatSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** A clock that runs down to `until`. `children` say what happens then. Over an hour, it only says how long is left. */
export function Countdown({ until, children }: { readonly until: number; readonly children: ReactNode }): ReactNode {
  const seconds = useSecondsUntil(until);
  return (
    <span role="timer" className={classes("countdown", seconds <= HURRY && "urgent")}>
      {seconds * 1000 > HOUR ? (
        formatTimeLeft(seconds * 1000)
      ) : (
        <>
          {children} <b>{formatSeconds(seconds)}</b>
        </>
      )}
    </span>
  );
}
