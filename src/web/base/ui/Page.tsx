import { t } from "@lingui/core/macro";
import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button.js";
import { Heading } from "./Heading.js";
import "./page.css";

interface Props {
  readonly title: string;
  /** Where the arrow leads, if not to Home. */
  readonly back?: { readonly to: string; readonly name: string };
  readonly children: ReactNode;
}

/** A screen that is read or filled in: a sheet of paper on the felt. */
export function Page({ title, back = { to: "/", name: t`Home` }, children }: Props): ReactNode {
  return (
    <main className="page felt">
      <header>
        <Button kind="icon" icon={ArrowLeft} to={back.to}>
          {back.name}
        </Button>
        <Heading>{title}</Heading>
      </header>
      <div className="sheet paper stack">{children}</div>
    </main>
  );
}

/** A screen that cannot be shown, and why. */
export function Problem({
  title = t`This link does not work`,
  children,
}: {
  readonly title?: string;
  readonly children: string;
}): ReactNode {
  return (
    <Page title={title}>
      <p role="alert">{children}</p>
      <p className="soft">{t`Your games are safe.`}</p>
      <div className="actions">
        <Button kind="primary" to="/">
          {t`Go to Home`}
        </Button>
      </div>
    </Page>
  );
}
