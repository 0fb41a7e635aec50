import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useKept } from "./useKept.js";
import "./fold.css";

interface Props {
  readonly label: string;
  /** What is inside, in a line, so that few need to open it. */
  readonly note?: string;
  readonly children: ReactNode;
}

/** Choices that most people leave alone, folded behind one line. It stays open for the rest of the visit. */
export function Fold({ label, note, children }: Props): ReactNode {
  const [open, setOpen] = useKept(`fold ${label}`, false);
  return (
    <details className="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span>
          <b>{label}</b> {note && <small className="soft small">{note}</small>}
        </span>
        <ChevronDown aria-hidden />
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
