import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { formatScore } from "../../../cards/words.js";
import type { AnyView } from "../../../games.js";
import { linkTo, paths } from "../../base/paths.js";
import type { Player } from "../../base/storage/formats.js";
import { useSettings } from "../../base/storage/settings.js";
import { Share } from "../../base/ui/Share.js";
import { ShareBox } from "../../base/ui/ShareBox.js";
import { matchName } from "./games.js";
import { type Lineup, lineupOf } from "./lineup.js";
import { bestFirst, ordinal, placing } from "./outcome.js";

const ME = t({ message: "Me", comment: "Your name in a result that you send to others, if you gave none" });

/** A finished match's placings as text, with a link to the game's set-up. It never has a table's code. */
export function ShareMatch({ view, players, you }: Lineup & { readonly view: AnyView }): ReactNode {
  const me = useSettings((settings) => settings.name) || ME;
  const signed = (player: Player, seat: number): Player =>
    seat === you ? { ...player, name: player.name || me } : player;
  const named = lineupOf(players.map(signed), you).players;
  const { totals } = view;
  const lines = [
    `Underpar · ${matchName(view)}`,
    ...bestFirst(totals).map(
      (seat) => `${ordinal(placing(totals, seat))} ${named[seat].name} · ${formatScore(totals[seat])}`,
    ),
    linkTo(paths.setup(view.game)),
  ];
  return (
    <Share>
      <ShareBox label={t`Your result`} text={lines.join("\n")} />
    </Share>
  );
}
