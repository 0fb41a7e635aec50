import type { ReactNode } from "react";
import { count } from "../../cards/words.js";
import { type AnyRules, GAMES, type GameName } from "../../games.js";
import { placesOf } from "../../match/move.js";
import type { Player } from "../storage/formats.js";
import { KeyList } from "../table/Figure.js";
import { Dialog } from "../ui/Dialog.js";
import { Choice, named } from "../ui/fields.js";
import { peopleOf } from "./company.js";
import { presetName, UI } from "./games.js";

interface Terms {
  readonly game: GameName;
  readonly rules: AnyRules;
}

interface Props extends Terms {
  readonly holes: number;
  readonly players: readonly Player[];
  readonly onChange: (change: { rules: AnyRules } | { holes: number }) => void;
}

/** Rough allowances in seconds: for a person's turn, for a computer's, and between holes. */
const SECONDS = { person: 7, computer: 1.2, pause: 15 };

/** "About 10 minutes". A hole has about as many rounds as a layout has cards. */
function duration({ game, rules, holes, players }: Omit<Props, "onChange">): string {
  const { rows, columns } = GAMES[game].grid(rules);
  const people = peopleOf(players).length;
  const computers = Math.max(players.length, GAMES[game].players.min) - people;
  const round = people * SECONDS.person + computers * SECONDS.computer;
  const minutes = (holes * ((rows * columns + 1) * round + SECONDS.pause)) / 60;
  return `About ${count(minutes < 12 ? Math.ceil(minutes) : 5 * Math.round(minutes / 5), "minute")}`;
}

/** The length of a match, and its rules. */
export function MatchOptions({ onChange, ...match }: Props): ReactNode {
  const { game, rules, holes } = match;
  const { Options } = UI[game];
  return (
    <>
      <Choice
        label="Holes"
        options={named(placesOf(GAMES[game].holes.max))}
        value={holes}
        onChange={(holes) => onChange({ holes })}
        note={match.players.length > 0 ? `${duration(match)}.` : undefined}
      />
      <Options rules={rules} onChange={(rules) => onChange({ rules })} />
    </>
  );
}

/** The preset and its house rules in a few sentences, for those who do not choose them. */
export const rulesSummary = ({ game, rules }: Terms): string => UI[game].summary(rules).join(" ");

const KEYS = {
  D: "Take from the deck",
  Esc: "Put a card back",
  H: "Coach",
  T: "This hole's turns",
  S: "Scorecard",
  N: "Next hole",
  Arrows: "Choose a card, then Enter",
};

export function RulesDialog({ game, rules, onClose }: Terms & { readonly onClose: () => void }): ReactNode {
  const { Rules, keys } = UI[game];
  return (
    <Dialog title={`Rules: ${presetName(game, rules)} ${GAMES[game].title}`} onClose={onClose} wide>
      <Rules rules={rules} />
      <KeyList keys={{ ...keys, ...KEYS }} />
    </Dialog>
  );
}
