import { Smartphone } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { encode } from "uqr";
import { formatCode } from "../../protocol/code.js";
import { linkTo } from "../paths.js";
import { Button } from "../ui/Button.js";
import { Dialog } from "../ui/Dialog.js";
import { ShareBox } from "../ui/ShareBox.js";
import { useNetwork } from "./Server.js";

interface Props {
  readonly label: string;
  readonly path: string;
  /** Beside the QR code. */
  readonly children: ReactNode;
}

/** A whole address. On the server's own machine, it is the one that phones can reach. */
export const useLink = (path: string): string => linkTo(path, useNetwork() ?? undefined);

export const QrCode = memo(function QrCode({ link }: { readonly link: string }): ReactNode {
  const { data, size } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={squares.join("")} />
    </svg>
  );
});

/** A link, to scan or to send. */
function LinkCard({ label, path, children }: Props): ReactNode {
  const network = useNetwork();
  const link = useLink(path);
  return (
    <section className="invitation panel" aria-label={label}>
      <QrCode link={link} />
      <p>{children}</p>
      <ShareBox label="Link" text={link} />
      {network === null && (
        <p className="soft small">
          Only this computer can reach this server. For phones on your Wi-Fi, start it again with{" "}
          <code>--host 0.0.0.0</code>.
        </p>
      )}
    </section>
  );
}

/** A table or a contest as a code to say, a picture to scan and a link to send. */
export function Invitation({ label, code, path }: Omit<Props, "children"> & { readonly code: string }): ReactNode {
  return (
    <LinkCard label="Invite friends" path={path}>
      <span className="label">{label}</span> <b className="code">{formatCode(code)}</b>{" "}
      <span className="soft small">Say it, scan it or send the link.</span>
    </LinkCard>
  );
}

/** A button for the private link that moves a seat or an entry to another device. It is shown only when asked for. */
export function MoveLink({ what, path }: { readonly what: "seat" | "entry"; readonly path: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const title = `Move my ${what} to another device`;
  return (
    <>
      <Button icon={Smartphone} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <LinkCard label="Private link" path={path}>
            <b>Keep this to yourself.</b>{" "}
            <span className="soft small">
              Whoever opens it has your {what}, and this device loses it. It works once.
            </span>
          </LinkCard>
        </Dialog>
      )}
    </>
  );
}
