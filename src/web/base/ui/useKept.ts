import { type Dispatch, type SetStateAction, useCallback, useEffect, useRef, useState } from "react";
import { keep, recall, useVisit } from "./visits.js";

/**
 * State that belongs to this visit, such as an open dialog. It survives a reload, and going on and coming back.
 * A component that is replaced by key within a visit starts from its forerunner's, unless that key is in the name.
 */
export function useKept<Value>(name: string, initial: Value): [Value, Dispatch<SetStateAction<Value>>] {
  const [visit] = useState(useVisit.getState);
  const [value, setValue] = useState(() => recall<Value>(visit, name) ?? initial);
  const latest = useRef(value);
  // Kept at once, since the same tap may leave the screen.
  const set = useCallback(
    (to: SetStateAction<Value>): void => {
      latest.current = to instanceof Function ? to(latest.current) : to;
      keep(visit, name, latest.current);
      setValue(latest.current);
    },
    [visit, name],
  );
  useEffect(() => {
    keep(visit, name, latest.current);
    return () => {
      if (useVisit.getState() === visit) keep(visit, name, null);
    };
  }, [visit, name]);
  return [value, set];
}
