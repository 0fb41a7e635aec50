import { type ReactNode, useEffect, useRef } from "react";

/** A screen's name. It is the tab's title too, and takes the focus when the screen replaces another. */
export function Heading({ children, tab }: { readonly children: string; readonly tab?: string }): ReactNode {
  const ref = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    document.title = tab ?? `${children} · Underpar`;
  }, [children, tab]);
  return (
    <h1 ref={ref} tabIndex={-1}>
      {children}
    </h1>
  );
}
