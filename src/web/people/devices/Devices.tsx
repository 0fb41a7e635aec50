import { t } from "@lingui/core/macro";
import { Link2, ShieldAlert, Trash2, Unlink } from "lucide-react";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { accept, refuse } from "../../../cards/result.js";
import { GAP } from "../../base/language/say.js";
import { paths } from "../../base/paths.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Complaint } from "../../base/ui/fields.js";
import { Page } from "../../base/ui/Page.js";
import { LinkCard } from "../online/Invitation.js";
import { WithNetwork } from "../online/Server.js";
import { TextForm } from "../online/TextForm.js";
import { erase, shutOut, startLink } from "./actions.js";
import { formatLinkCode, parseLinkCode } from "./code.js";
import { unlink } from "./follow.js";
import { Joining } from "./Joining.js";
import { type Link, useDevices } from "./link.js";
import { Status } from "./Status.js";
import type { Trouble } from "./server.js";
import { TROUBLES } from "./words.js";
import "./devices.css";

const NOT_A_CODE = t`That isn't a code for linking devices. The code has 24 letters, with no vowels and no M.`;

/** `code` is a private link's. */
export default function Devices({ code: linked }: { readonly code?: string }): ReactNode {
  const link = useDevices(({ link }) => link);
  const code = linked && parseLinkCode(linked);
  return (
    <Page title={t`Linked devices`}>
      {code && code !== link?.code ? (
        <Joining key={code} code={code}>
          <CodeForm tried={formatLinkCode(code)} />
        </Joining>
      ) : (
        <>
          {linked && !code && <Complaint>{NOT_A_CODE}</Complaint>}
          <Overview />
        </>
      )}
    </Page>
  );
}

function CodeForm({ tried }: { readonly tried?: string }): ReactNode {
  const input = { defaultValue: tried, autoCapitalize: "characters", autoComplete: "off", spellCheck: false };
  return (
    <TextForm
      label={t`Code from another device`}
      action={t`Continue`}
      input={(field) => <input className="input" autoCorrect="off" {...field} {...input} />}
      parse={(text) => {
        const code = parseLinkCode(text);
        return code ? accept(code) : refuse("bad-code", NOT_A_CODE);
      }}
      onSubmit={(code) => navigate(paths.devices(code), { replace: true })}
    />
  );
}

/** Runs one action at a time, and keeps what went wrong. */
function useAction(): [
  run: (action: () => Promise<Trouble | undefined>) => Promise<boolean>,
  busy: boolean,
  complaint?: string,
] {
  const [state, setState] = useState<Trouble | "busy">();
  async function run(action: () => Promise<Trouble | undefined>): Promise<boolean> {
    setState("busy");
    const trouble = await action();
    setState(trouble);
    return !trouble;
  }
  return [run, state === "busy", state && state !== "busy" ? TROUBLES[state] : undefined];
}

function Overview(): ReactNode {
  const { link, isOnServer, caughtUpAt } = useDevices();
  // The code is a secret, so it is shown only when it is asked for.
  const [shown, setShown] = useState(false);
  const [run, busy, complaint] = useAction();
  const show = async (): Promise<void> => setShown(link !== undefined || (await run(startLink)));
  return (
    <>
      {link ? (
        <section className="field">
          <h2>{t`This device is linked`}</h2>
          <Status />
          {link.oldKeys && (
            <p className="small">{t`Still replacing the keys to your seats. Stay online until this is done.`}</p>
          )}
        </section>
      ) : (
        <p>{t`Play on your phone and your computer with one streak, and the same games and seats. You don't need an account, and the server can't read your games.`}</p>
      )}
      {link && shown ? (
        (isOnServer || caughtUpAt) && <PrivateLink code={link.code} />
      ) : (
        <div className="actions">
          <Button kind="primary" icon={Link2} disabled={busy} onClick={show}>{t`Link another device`}</Button>
        </div>
      )}
      <Complaint>{complaint}</Complaint>
      {link ? <Leaving link={link} onNewCode={() => setShown(true)} /> : <CodeForm />}
    </>
  );
}

const PrivateLink = ({ code }: { readonly code: string }): ReactNode => (
  <WithNetwork>
    <LinkCard label={t`Private link`} path={paths.devices(code)}>
      <span className="label">{t`Code`}</span> <b className="link-code">{formatLinkCode(code)}</b>
    </LinkCard>
    <p className="small">{t`On the other device, scan the QR code or open the link. Or type the code there, under Linked devices in Settings.`}</p>
    <p className="small">
      <b>{t`Keep the code private.`}</b>
      {GAP}
      {t`Anyone who has it gets your games and seats. Write it down: it brings everything back on a new phone.`}
    </p>
  </WithNetwork>
);

function Leaving({ link, onNewCode }: { readonly link: Link; readonly onNewCode: () => void }): ReactNode {
  const ways = [
    {
      icon: Unlink,
      name: t`Unlink this device`,
      effect: t`This device keeps the games and seats that it has, but stops sharing new ones. Your other devices stay linked.`,
      confirm: t`Unlink`,
      action: async () => void unlink(),
    },
    {
      icon: ShieldAlert,
      name: t`Shut out a lost device`,
      effect: t`You get a new code, and the old one stops working. Every other device loses your seats, entries and notifications. Link the devices that you still have again, with the new code.`,
      confirm: t`Make a new code`,
      action: async () => (await shutOut(link)) ?? void onNewCode(),
    },
    {
      icon: Trash2,
      name: t`Erase the server's copy`,
      effect: t`All your devices are unlinked, and the code stops working. Each device keeps the games that it has.`,
      confirm: t`Erase`,
      action: () => erase(link),
    },
  ];
  const [asked, setAsked] = useState<number>();
  const way = asked === undefined ? undefined : ways[asked];
  return (
    <section className="field">
      {ways.map(({ icon, name }, i) => (
        <Button key={name} icon={icon} onClick={() => setAsked(i)}>
          {name}
        </Button>
      ))}
      {way && <Confirm {...way} onClose={() => setAsked(undefined)} />}
    </section>
  );
}

interface ConfirmProps {
  readonly name: string;
  readonly effect: string;
  readonly confirm: string;
  readonly action: () => Promise<Trouble | undefined>;
  readonly onClose: () => void;
}

function Confirm({ name, effect, confirm, action, onClose }: ConfirmProps): ReactNode {
  const [run, busy, complaint] = useAction();
  return (
    <Dialog title={name} onClose={onClose}>
      <p>{effect}</p>
      <Complaint>{complaint}</Complaint>
      <div className="actions">
        <Button onClick={onClose}>{t`Cancel`}</Button>
        <Button disabled={busy} onClick={async () => (await run(action)) && onClose()}>
          {confirm}
        </Button>
      </div>
    </Dialog>
  );
}
