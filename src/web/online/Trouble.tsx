import { TriangleAlert, Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/Button.js";

export const RECONNECTING = "The server is not answering. Reconnecting…";

/** A dead connection or a refusal, where it is seen however far a page or a dialog has been scrolled. */
export function Trouble({ of }: { readonly of: { readonly down: boolean; readonly complaint?: string } }): ReactNode {
  const text = of.down ? RECONNECTING : of.complaint;
  return (
    <p role="alert" className={text ? "trouble" : "unseen"}>
      {text}
    </p>
  );
}

/** News that stays above the screen until it is dismissed. */
export function Bulletin({
  children,
  onDismiss,
}: {
  readonly children: string;
  readonly onDismiss: () => void;
}): ReactNode {
  return (
    <aside className="notice" aria-label="News">
      <TriangleAlert aria-hidden />
      <p role="alert">{children}</p>
      <Button kind="icon" icon={X} onClick={onDismiss}>
        Dismiss
      </Button>
    </aside>
  );
}

/** The way to take a removal back. */
export function Removed({ name, onRestore }: { readonly name: string; readonly onRestore: () => void }): ReactNode {
  return (
    <div className="row request">
      <p className="soft">{name} was removed.</p>
      <Button kind="slim" icon={Undo2} onClick={onRestore}>
        {`Bring ${name} back`}
      </Button>
    </div>
  );
}
