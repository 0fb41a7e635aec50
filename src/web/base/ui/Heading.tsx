import { type ReactNode, useEffect } from "react";

/** A screen's name. It is the tab's title too. */
export function Heading({ children, tab }: { readonly children: string; readonly tab?: string }): ReactNode {
  useEffect(() => {
    document.title = tab ?? `${children} · Underpar`;
  }, [children, tab]);
  return <h1 tabIndex={-1}>{children}</h1>;
}
