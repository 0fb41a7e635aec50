import { t } from "@lingui/core/macro";
import { Share2 } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { Button } from "../../base/ui/Button.js";
import { useKept } from "../../base/ui/useKept.js";
import type { CardProps } from "./CourseCard.js";

const ShareDialog = lazy(() => import("./ShareDialog.js"));

/** The one button for all that can be sent of a hole or a round. */
export function Share(card: CardProps): ReactNode {
  const [open, setOpen] = useKept("share", false);
  return (
    <>
      <Button kind="slim" icon={Share2} onClick={() => setOpen(true)}>{t`Share`}</Button>
      <Suspense>{open && <ShareDialog {...card} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
