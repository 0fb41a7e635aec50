import { COMPUTER_NAMES, type Seat } from "../../match/seats.js";
import { distinctName, isBlank, parseName } from "../../protocol/name.js";
import type { Player } from "../storage/formats.js";

/** The players of a match, as one screen speaks of them. */
export interface Company {
  /** No two have the same name. */
  readonly players: readonly Player[];
  /** The seat that is spoken to. A watcher has none, and nor have people who share a device. */
  readonly you: Seat | null;
}

const YOU = "You";

export const peopleOf = (players: readonly Player[]): Seat[] =>
  players.flatMap(({ level }, seat) => (level ? [] : [seat]));

/** Whom a match on one device speaks to: its person, if it has only one. */
export function youAmong(players: readonly Player[]): Seat | null {
  const people = peopleOf(players);
  return people.length === 1 ? people[0] : null;
}

/** A computer's name that nobody at the table has. */
export const freeName = (players: readonly Player[]): string =>
  COMPUTER_NAMES.find((free) => players.every(({ name }) => name !== free)) ?? "";

/** The players as they sit down: with tidy names, and with a face for each person. */
export const seated = (players: readonly Player[]): Player[] =>
  players.map(({ name, level, face }, seat) => {
    const parsed = parseName(name);
    return { name: parsed.ok ? parsed.value : "", level, face: level ? undefined : (face ?? seat) };
  });

/** Names those who gave no name, and numbers any name that is taken: "Sam", "Sam 2". */
export function companyOf(players: readonly Player[], you: Seat | null): Company {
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
      name: seat === you ? own : distinct(given[seat] || (player.level ? freeName(players) : `Player ${seat + 1}`)),
    })),
  };
}

/** "Ann", "You". */
export const who = ({ players, you }: Company, seat: Seat): string => (seat === you ? YOU : players[seat].name);

/** "Ann's", "your". */
export const whose = ({ players, you }: Company, seat: Seat): string =>
  seat === you ? "your" : `${players[seat].name}'s`;
