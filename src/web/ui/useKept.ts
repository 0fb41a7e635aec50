import { type Dispatch, type SetStateAction, useEffect, useState } from "react";

/** State that survives a reload of this screen in this tab, such as an open dialog. */
export function useKept<Value>(name: string, initial: Value): [Value, Dispatch<SetStateAction<Value>>] {
  const key = `underpar:${location.hash}:${name}`;
  const [value, setValue] = useState<Value>(() => quietly(() => JSON.parse(sessionStorage[key])) ?? initial);
  useEffect(() => {
    quietly(() => sessionStorage.setItem(key, JSON.stringify(value)));
    return () => quietly(() => sessionStorage.removeItem(key));
  }, [key, value]);
  return [value, setValue];
}

/** Nothing of worth is lost if this storage is empty or blocked. */
function quietly<Value>(access: () => Value): Value | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
