import { t } from "@lingui/core/macro";
import { Check, Copy, Share2 } from "lucide-react";
import { type ReactNode, useId, useRef, useState } from "react";
import { Button } from "./Button.js";

/** A page on plain http:// has no share sheet, and on a desktop a copy is of more use. */
const hasShareSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;

/** Text to pass on, with a preview and one button. A link in it goes on a line of its own. */
export function ShareBox({ label, text }: { readonly label: string; readonly text: string }): ReactNode {
  const id = useId();
  const preview = useRef<HTMLQuoteElement>(null);
  const [copied, setCopied] = useState<string>();

  // Not `navigator.clipboard`, which needs https. If the browser refuses, the text stays selected for copying by hand.
  const copy = (): void => {
    getSelection()?.selectAllChildren(preview.current as HTMLElement);
    if (!document.execCommand("copy")) return;
    getSelection()?.removeAllRanges();
    setCopied(text);
  };
  // Closing the share sheet rejects, and is no error.
  const share = (): void => void navigator.share({ text }).catch(() => {});

  return (
    <figure className="share" aria-labelledby={id}>
      <figcaption id={id} className="label">
        {label}
      </figcaption>
      <blockquote
        ref={preview}
        onCopy={(event) => {
          event.preventDefault();
          event.clipboardData.setData("text/plain", text);
        }}
      >
        {text.split("\n").map((line, i) => (
          <p key={i} className={/^https?:\/\//.test(line) ? "address" : undefined}>
            {line}
          </p>
        ))}
      </blockquote>
      <span aria-live="polite">
        {hasShareSheet ? (
          <Button kind="slim" icon={Share2} onClick={share}>
            {t`Share`}
          </Button>
        ) : (
          <Button kind="slim" icon={copied === text ? Check : Copy} onClick={copy}>
            {copied === text ? t`Copied` : t`Copy`}
          </Button>
        )}
      </span>
    </figure>
  );
}
