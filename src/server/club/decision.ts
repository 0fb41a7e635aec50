import { isDeepStrictEqual } from "node:util";
import { accept, refuse } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import type { Ruling as AnyRuling } from "../replica.js";
import { holderOf } from "../roster.js";
import type { Change, Club, Member } from "./club.js";

export type Ruling = AnyRuling<Club, Change>;

/** Judges a request against the club as it stands. It has no effect, and is run again if the club moves on. */
export type Decision = (club: Club, now: number) => Ruling;

/** A decision that depends on who asks. */
export type MemberDecision = (club: Club, now: number, asker: Member) => Ruling;

export const NO_SUCH_CLUB = refuse("no-club", sentence("There is no club with that code. It may have been deleted."));
export const NOT_MEMBER = refuse("not-member", sentence("You are not a member of this club."));
export const NO_MEMBER = refuse("no-member", sentence("That person is not a member of this club."));
export const NOT_ORGANISER = refuse("not-organiser", sentence("Only an organiser of the club can do that."));

/** Asks for no change. */
export const look = (): Ruling => accept(null);

export const asMember =
  (key: string, decide: MemberDecision): Decision =>
  (club, now) => {
    const asker = holderOf(club.roster, key);
    return asker ? decide(club, now, asker) : NOT_MEMBER;
  };

export const organiserOnly =
  (decide: MemberDecision): MemberDecision =>
  (club, now, asker) =>
    asker.organiser ? decide(club, now, asker) : NOT_ORGANISER;

/** Sets these fields, unless the club has them already. */
export const set = (club: Club, fields: (Change & { kind: "set" })["fields"]): Ruling =>
  accept(isDeepStrictEqual({ ...club, ...fields }, club) ? null : { kind: "set", fields });
