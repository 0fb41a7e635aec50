// What every big screen has: it fills the display, shows the way in, and turns its own pages.
import { t } from "@lingui/core/macro";
import { ArrowLeft, Pause, Play } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useState } from "react";
import { formatCode } from "../../../protocol/code.js";
import { Button } from "../../base/ui/Button.js";
import { Heading } from "../../base/ui/Heading.js";
import { useWakeLock } from "../online/attention.js";
import { QrCode, useLink } from "../online/Invitation.js";
import "./contest.css";

/** The most that can be read across a room. */
export const ROWS = 14;
/** With fewer, the rows would grow absurdly tall. */
const FEWEST_ROWS = 7;
const PAGE_TIME = 10_000;

/** The rows of each of `lists` lists that share `count` evenly. */
export const rowsFor = (count: number, lists: number): number => Math.max(FEWEST_ROWS, Math.ceil(count / lists));

interface WayInProps {
  /** What scanning does. */
  readonly label: string;
  readonly code: string;
  readonly path: string;
}

interface Props {
  readonly title: string;
  readonly note: string;
  readonly back: string;
  readonly wayIn?: WayInProps;
  /** How many take part, in words. */
  readonly count: string;
  readonly pages: number;
  /** Of a leaderboard. */
  readonly rows: number;
  /** The boards of a page, side by side. */
  readonly boards: (page: number) => ReactNode[];
  readonly children?: ReactNode;
}

export function ScreenFrame({ title, note, back, wayIn, count, pages, rows, boards, children }: Props): ReactNode {
  const [turns, setTurns] = useState(0);
  const [held, setHeld] = useState(false);
  const page = turns % pages;
  const shown = boards(page);
  useWakeLock(true);
  useEffect(() => {
    if (held || pages === 1) return;
    const timer = setInterval(() => setTurns((turns) => turns + 1), PAGE_TIME);
    return () => clearInterval(timer);
  }, [held, pages]);

  return (
    <main className="big-screen felt" style={{ "--rows": rows, "--columns": shown.length } as CSSProperties}>
      {children}
      <header>
        <Button kind="icon" icon={ArrowLeft} to={back}>{t`Back`}</Button>
        <hgroup>
          <Heading>{title}</Heading>
          <p className="soft">{note}</p>
        </hgroup>
        {wayIn && <WayIn {...wayIn} />}
        <div className="row soft">
          {count}
          {pages > 1 && ` · ${t`page ${{ page: page + 1 }} of ${pages}`}`}
          {pages > 1 && (
            <Button kind="icon" icon={held ? Play : Pause} onClick={() => setHeld(!held)}>
              {held ? t`Turn the pages` : t`Hold this page`}
            </Button>
          )}
        </div>
      </header>
      <div className="boards">
        {shown.map((board, i) => (
          <div key={i} className="paper">
            {board}
          </div>
        ))}
      </div>
    </main>
  );
}

/** For a phone with no camera, the address is there to type. */
function WayIn({ label, code, path }: WayInProps): ReactNode {
  const link = useLink(path);
  const { host, pathname } = new URL(link);
  return (
    <div className="way-in">
      <QrCode link={link} />
      <p>{label}</p>
      <p className="soft">{t`Or go to this address, tap Join and type the code.`}</p>
      <p className="site">{host + pathname.replace(/\/$/, "")}</p>
      <b>{formatCode(code)}</b>
    </div>
  );
}
