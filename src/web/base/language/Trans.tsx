import { TransNoContext, type TransProps } from "@lingui/react/server";
import type { ReactNode } from "react";
import { i18n } from "./i18n.js";

/** What the `Trans` macro becomes. A name such as `<0>` goes in as an element, or Lingui would read it as a tag. */
export function Trans({ values = {}, ...props }: TransProps): ReactNode {
  const safe = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" && /[<>]/.test(value) ? [value] : value,
  ]);
  return <TransNoContext {...props} values={Object.fromEntries(safe)} lingui={{ i18n }} />;
}
