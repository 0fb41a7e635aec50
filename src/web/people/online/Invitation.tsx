import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Smartphone } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { encode } from "uqr";
import { formatCode } from "../../../protocol/code.js";
import { linkTo } from "../../base/paths.js";
import type { VenueKind } from "../../base/storage/place.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { ShareBox } from "../../base/ui/ShareBox.js";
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
    <svg className="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t`QR code of the link`}>
      <path d={squares.join("")} />
    </svg>
  );
});

/** A link, to scan or to send. */
export function LinkCard({ label, path, children }: Props): ReactNode {
  const network = useNetwork();
  const link = useLink(path);
  return (
    <section className="invitation panel" aria-label={label}>
      <QrCode link={link} />
      <p>{children}</p>
      <ShareBox label={t`Link`} text={link} />
      {network === null && (
        <p className="soft small">
          <Trans>
            Only this computer can reach this server. For phones on your Wi-Fi, start it again with{" "}
            <code>--host 0.0.0.0</code>.
          </Trans>
        </p>
      )}
    </section>
  );
}

/** A table or a contest as a code to say, a picture to scan and a link to send. */
export function Invitation({ label, code, path }: Omit<Props, "children"> & { readonly code: string }): ReactNode {
  return (
    <LinkCard label={t`Invite friends`} path={path}>
      <span className="label">{label}</span> <b className="code">{formatCode(code)}</b>{" "}
      <span className="soft small">{t`Friends can type it, scan it or open the link.`}</span>
    </LinkCard>
  );
}

const MOVES: Readonly<Record<VenueKind, { readonly title: string; readonly warning: string }>> = {
  room: {
    title: t`Move my seat to another device`,
    warning: t`Anyone who opens this link gets your seat, and this device loses it. The link works once.`,
  },
  contest: {
    title: t`Move my entry to another device`,
    warning: t`Anyone who opens this link gets your entry, and this device loses it. The link works once.`,
  },
  club: {
    title: t`Move my membership to another device`,
    warning: t`The device that opens this link gets your membership, and this device loses it. It works once.`,
  },
};

/** A button for the private link that moves a seat or an entry to another device. It is shown only when asked for. */
export function MoveLink({ venue, path }: { readonly venue: VenueKind; readonly path: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const { title, warning } = MOVES[venue];
  return (
    <>
      <Button icon={Smartphone} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <LinkCard label={t`Private link`} path={path}>
            <b>{t`Do not share this link.`}</b> <span className="soft small">{warning}</span>
          </LinkCard>
        </Dialog>
      )}
    </>
  );
}
