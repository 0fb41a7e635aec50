import type { LucideIcon } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Link } from "wouter";
import { classes } from "./classes.js";

interface Props {
  readonly children: string;
  readonly icon?: LucideIcon;
  /** An `icon` button shows only its icon, and a `tool` shows its words under it. */
  readonly kind?: "primary" | "icon" | "slim" | "slim primary" | "tool";
  /** Where it leads, if it is a link. */
  readonly to?: string;
  readonly onClick?: () => void;
  readonly disabled?: boolean;
  readonly submit?: boolean;
}

const Glyph = memo(({ icon: Icon }: { readonly icon: LucideIcon }): ReactNode => <Icon aria-hidden />);

export function Button({ children, icon, kind, to, onClick, disabled, submit }: Props): ReactNode {
  const look = {
    className: classes("button", kind),
    title: kind === "icon" ? children : undefined,
    children: (
      <>
        {icon && <Glyph icon={icon} />}
        <span className={kind === "icon" ? "unseen" : undefined}>{children}</span>
      </>
    ),
  };
  if (to) return <Link to={to} onClick={onClick} {...look} />;
  // Not the `disabled` attribute, which would drop the focus when Undo runs out.
  return (
    <button
      type={submit && !disabled ? "submit" : "button"}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
      {...look}
    />
  );
}
