import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";

interface Props {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly note: string;
  /** An address, or what finds one. */
  readonly to: string | (() => void);
  /** It stands out from the ways around it. */
  readonly calling?: boolean;
}

/** A way into a game: its name, over a short note. */
export function Way({ icon: Icon, name, note, to, calling }: Props): ReactNode {
  const content = (
    <>
      <Icon aria-hidden />
      <span>
        <b>{name}</b> <small className="soft">{note}</small>
      </span>
    </>
  );
  return typeof to === "string" ? (
    <Link className={calling ? "way calling" : "way"} to={to}>
      {content}
    </Link>
  ) : (
    <button className="way" type="button" onClick={to}>
      {content}
    </button>
  );
}
