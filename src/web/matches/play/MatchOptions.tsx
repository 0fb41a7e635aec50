import { plural, t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import { type AnyRules, GAMES, type GameName } from "../../../games.js";
import { placesOf } from "../../../match/move.js";
import { nameOfGame } from "../../base/language/names.js";
import { joinSentences } from "../../base/language/say.js";
import type { Player } from "../../base/storage/formats.js";
import { KeyList } from "../../base/table/Figure.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Choice, Select } from "../../base/ui/fields.js";
import { presetName, UI } from "./games.js";
import { peopleOf } from "./people.js";
import "./options.css";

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

/** About how many turns each player has in a hole: one more than a layout has cards. */
export function turnsInHole({ game, rules }: Terms): number {
  const { rows, columns } = GAMES[game].grid(rules);
  return rows * columns + 1;
}

/** How long a match takes. */
export function duration({ game, rules, holes, players }: Omit<Props, "onChange">): string {
  const people = peopleOf(players).length;
  const computers = Math.max(players.length, GAMES[game].players.min) - people;
  const round = people * SECONDS.person + computers * SECONDS.computer;
  const exact = (holes * (turnsInHole({ game, rules }) * round + SECONDS.pause)) / 60;
  const minutes = exact < 12 ? Math.ceil(exact) : 5 * Math.round(exact / 5);
  return plural(minutes, { one: "About # minute.", other: "About # minutes." });
}

const numbered = (values: readonly number[]) => values.map((value) => ({ value, name: String(value) }));

/** The length of a match, and its rules. */
export function MatchOptions({ onChange, ...match }: Props): ReactNode {
  const { game, rules, holes } = match;
  const { usual, max } = GAMES[game].holes;
  const lengths = [1, 3, usual];
  const [wantsOther, setWantsOther] = useState(false);
  const isOther = wantsOther || !lengths.includes(holes);
  const choose = (length: number | null): void => {
    setWantsOther(length === null);
    if (length !== null) onChange({ holes: length });
  };
  const { Options } = UI[game];
  return (
    <>
      <div className="lengths">
        <Choice
          label={t`Holes`}
          options={[...numbered(lengths), { value: null, name: t({ message: "Other", context: "number of holes" }) }]}
          value={isOther ? null : holes}
          onChange={choose}
          note={match.players.length > 0 ? duration(match) : undefined}
        />
        {isOther && (
          <Select
            label={t`Number of holes`}
            options={numbered(placesOf(max))}
            value={holes}
            onChange={(holes) => {
              setWantsOther(true);
              onChange({ holes });
            }}
          />
        )}
      </div>
      <Options rules={rules} onChange={(rules) => onChange({ rules })} />
    </>
  );
}

/** The preset and its house rules in a few sentences, for those who do not choose them. */
export const rulesSummary = ({ game, rules }: Terms): string => joinSentences(...UI[game].summary(rules));

const KEYS = {
  D: t`Take a card from the deck`,
  Esc: t`Put a card back`,
  H: t`Hint`,
  T: t`Turns in this hole`,
  S: t`Scorecard`,
  N: t`Next hole`,
  "← ↑ → ↓": t`Choose a card, then press Enter`,
};

export function RulesDialog({ game, rules, onClose }: Terms & { readonly onClose: () => void }): ReactNode {
  const { Rules, keys } = UI[game];
  return (
    <Dialog
      title={t`Rules: ${{ game: nameOfGame(game) }}, ${{ preset: presetName(game, rules) }}`}
      onClose={onClose}
      wide
    >
      <Rules rules={rules} />
      <KeyList keys={{ ...keys, ...KEYS }} />
    </Dialog>
  );
}
