import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Page } from "../../base/ui/Page.js";
import { GoBack } from "./GoBack.js";
import { CodeForm } from "./TextForm.js";
import "./online.css";

/** The one place for any code or link, and the way back to all that was joined before. */
export default function Join(): ReactNode {
  return (
    <Page title={t`Join`}>
      <p>{t`Type the code that you were given, or paste the link.`}</p>
      <CodeForm />
      <GoBack />
    </Page>
  );
}
