import { Check, Copy, Share2 } from "lucide-react";
import { type ReactNode, useId, useRef, useState } from "react";
import { Button } from "./Button.js";

/** Text to pass on. It is shown too, since a page on plain http:// has neither clipboard nor share sheet. */
export function ShareBox({ label, text }: { readonly label: string; readonly text: string }): ReactNode {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();

  const copy = (): void => {
    box.current?.select();
    if (document.execCommand("copy")) setCopied(text);
  };
  // Closing the share sheet rejects, and is no error.
  const share = (): void => void navigator.share({ text }).catch(() => {});

  return (
    <div className="field share">
      <div className="row" aria-live="polite">
        <label className="label" htmlFor={id}>
          {label}
        </label>
        <Button kind="slim" icon={copied === text ? Check : Copy} onClick={copy}>
          {copied === text ? "Copied" : "Copy"}
        </Button>
        {"share" in navigator && (
          <Button kind="slim" icon={Share2} onClick={share}>
            Share
          </Button>
        )}
      </div>
      <textarea id={id} ref={box} className="input small" readOnly rows={text.split("\n").length} value={text} />
    </div>
  );
}
