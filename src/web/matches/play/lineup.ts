import { t } from "@lingui/core/macro";
import { COMPUTER_NAMES, type Seat } from "../../../match/seats.js";
import { distinctName } from "../../../protocol/name.js";
import { isBlank } from "../../../protocol/text.js";
import type { Player } from "../../base/storage/formats.js";
import { peopleOf } from "./people.js";

/** The players of a match, as one screen speaks of them. */
export interface Lineup {
  /** No two have the same name. */
  readonly players: readonly Player[];
  /** The seat that is spoken to. A watcher has none, and nor have people who share a device. */
  readonly you: Seat | null;
}

const YOU = t({ message: "You", comment: "The name on your own seat, if you gave none" });

/** Whom a match on one device speaks to: its person, if it has only one. */
export function youAmong(players: readonly Player[]): Seat | null {
  const people = peopleOf(players);
  return people.length === 1 ? people[0] : null;
}

/** A computer's name that nobody at the table has. */
export const freeName = (players: readonly Player[]): string =>
  COMPUTER_NAMES.find((free) => players.every(({ name }) => name !== free)) ?? "";

/** Names those who gave no name, and numbers any name that is taken: "Sam", "Sam 2". */
export function lineupOf(players: readonly Player[], you: Seat | null): Lineup {
  const given = players.map(({ name }) => (isBlank(name) ? "" : name));
  const own = you === null ? YOU : given[you] || YOU;
  const taken = [YOU, own];
  const distinct = (wanted: string): string => {
    const name = distinctName(wanted, taken);
    taken.push(name);
    return name;
  };
  return {
    you,
    players: players.map((player, seat) => ({
      ...player,
      name:
        seat === you
          ? own
          : distinct(given[seat] || (player.level ? freeName(players) : t`Player ${{ number: seat + 1 }}`)),
    })),
  };
}

/** Whether a sentence about a seat says "you", and else the name that it uses. */
export const subjectOf = ({ players, you }: Lineup, seat: Seat): { you: boolean; name: string } => ({
  you: seat === you,
  name: players[seat].name,
});

export const namesOf = ({ players }: Lineup): string[] => players.map(({ name }) => name);
