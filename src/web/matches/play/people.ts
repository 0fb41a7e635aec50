import type { Seat } from "../../../match/seats.js";
import { isBlank, oneLine } from "../../../protocol/text.js";
import type { Player } from "../../base/storage/formats.js";

export const peopleOf = (players: readonly Player[]): Seat[] =>
  players.flatMap(({ level }, seat) => (level ? [] : [seat]));

/** The players as they sit down: with tidy names, and with a face for each person. A name's field limits its length. */
export const seated = (players: readonly Player[]): Player[] =>
  players.map(({ name, level, face }, seat) => ({
    name: isBlank(name) ? "" : oneLine(name).trim(),
    level,
    face: level ? undefined : (face ?? seat),
  }));
