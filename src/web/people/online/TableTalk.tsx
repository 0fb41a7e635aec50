import { t } from "@lingui/core/macro";
import {
  Frown,
  Handshake,
  Heart,
  Hourglass,
  Laugh,
  type LucideIcon,
  SmilePlus,
  Sparkles,
  ThumbsUp,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { REACTIONS, type Reaction } from "../../../protocol/table.js";
import { useSettings } from "../../base/storage/settings.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Toggle } from "../../base/ui/fields.js";
import type { Room } from "./useRoom.js";

const PHRASES: Readonly<Record<Reaction, { readonly icon: LucideIcon; readonly words: string }>> = {
  "nice-one": { icon: ThumbsUp, words: t`Nice one` },
  "your-turn": { icon: Hourglass, words: t`Your turn` },
  ouch: { icon: Frown, words: t`Ouch` },
  wow: { icon: Sparkles, words: t`Wow` },
  laugh: { icon: Laugh, words: t`Ha ha` },
  thanks: { icon: Heart, words: t`Thanks` },
  "good-game": { icon: Handshake, words: t`Good game` },
};

/** What a seat has just said. The region is always there, so that a screen reader hears it change. */
export function Bubble({ room, seat }: { readonly room: Room; readonly seat: number }): ReactNode {
  const said = room.said[seat];
  const Icon = said && PHRASES[said.reaction].icon;
  return (
    <span aria-live="polite">
      {Icon && (
        <span key={said.reaction} className="bubble">
          <span className="unseen">{t`${{ name: room.table.seats[seat].name }} says:`} </span>
          <Icon aria-hidden /> {PHRASES[said.reaction].words}
        </span>
      )}
    </span>
  );
}

export function Mute(): ReactNode {
  const muted = useSettings((settings) => settings.muted);
  return <Toggle label={t`Mute the others`} on={muted} onChange={(muted) => useSettings.setState({ muted })} />;
}

/** The button that opens the phrases. */
export function TableTalk({ room: { ask } }: { readonly room: Room }): ReactNode {
  const [open, setOpen] = useState(false);
  const say = (reaction: Reaction): void => {
    setOpen(false);
    void ask("react", { reaction });
  };
  return (
    <>
      <Button kind="icon" icon={SmilePlus} onClick={() => setOpen(true)}>{t`Say something`}</Button>
      {open && (
        <Dialog title={t`Say something`} onClose={() => setOpen(false)}>
          <div className="phrases">
            {REACTIONS.map((reaction) => (
              <Button key={reaction} icon={PHRASES[reaction].icon} onClick={() => say(reaction)}>
                {PHRASES[reaction].words}
              </Button>
            ))}
          </div>
          <Mute />
        </Dialog>
      )}
    </>
  );
}
