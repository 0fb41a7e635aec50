// Who is in a club, and what its organisers can do about that.
import { accept, refuse } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import { MAX_MEMBERS } from "../../protocol/limits.js";
import type { Person, Request } from "../../protocol/messages.js";
import * as rosters from "../roster.js";
import { type Club, isOrganiser, type Member, memberWithId, NO_CLUB } from "./club.js";
import { type Decision, type MemberDecision, NO_MEMBER, type Ruling, set } from "./decision.js";

/** Those who have gone are kept, so there is a limit to them too. */
const MAX_IDS = 4000;

/** The most big screens that a club has. Opening another closes the oldest. */
const MAX_SCREENS = 10;

const FULL = refuse(
  "full",
  sentence("This club is full. A club can have {members} members.", { members: MAX_MEMBERS }),
);
const LAST_ORGANISER = refuse(
  "last-organiser",
  sentence("A club needs an organiser. Make someone else an organiser first, or delete the club."),
);

type Joiner = rosters.Keys & Pick<Member, "program">;

const put = (member: Member | null): Ruling => accept(member && { kind: "member", member });

const isFull = ({ roster }: Club): boolean => roster.members.length >= MAX_MEMBERS;

const isLastOrganiser = ({ roster }: Club, { id }: Member): boolean =>
  !roster.members.some((other) => other.organiser && other.id !== id);

export const open =
  ({ name, face, title }: Request<"openClub">, joiner: Joiner): Decision =>
  (club, now) => {
    if (club.seq > 0) return refuse("stale", "That code is in use.");
    const roster = rosters.withRow(club.roster, { id: 1, name, face, organiser: true, ...joiner });
    const checkpoint = { ...NO_CLUB, title, roster, visited: now, season: { number: 1, began: now } };
    return accept({ kind: "season", checkpoint });
  };

export const join =
  ({ name, face }: Person, joiner: Joiner): Decision =>
  (club) => {
    const newcomer = rosters.enter(club.roster, joiner);
    if (!newcomer.ok) return newcomer;
    if (!newcomer.value) return accept(null);
    if (!club.open) return refuse("entries-closed", sentence("This club is closed to new members."));
    const id = rosters.nextId(club.roster);
    return isFull(club) || id > MAX_IDS ? FULL : put(rosters.named(club.roster, { id, name, face, ...joiner }));
  };

/** `oldKey` may be a recovery link's. Any move to a new key ends that link, so it works once. */
export const resume =
  (oldKey: string, keys: rosters.Keys): Decision =>
  (club, now) => {
    const recovered = club.roster.members.find(
      ({ recovery }) => recovery?.key === oldKey && now < recovery.expires && isOrganiser(club, recovery.by),
    );
    if (recovered && keys.key === oldKey) return refuse("bad-request", "resumeClub.newToken: A recovery needs one.");
    const moved = rosters.resume(club.roster, recovered?.key ?? oldKey, keys);
    return moved.ok ? put(moved.value && { ...moved.value, recovery: undefined }) : moved;
  };

export const offerRecovery =
  (id: number, key: string, expires: number): MemberDecision =>
  (club, _, asker) => {
    const member = memberWithId(club, id);
    return member ? put({ ...member, recovery: { key, expires, by: asker.id } }) : NO_MEMBER;
  };

export const edit =
  (asked: Request<"editMember">): MemberDecision =>
  ({ roster }, _, asker) => {
    const { name = asker.name, face = asker.face } = asked;
    const edited = rosters.named(roster, { ...asker, name, face: face ?? undefined }, asker);
    return put(edited.name === asker.name && edited.face === asker.face ? null : edited);
  };

export const leave: MemberDecision = (club, _, asker) =>
  isLastOrganiser(club, asker) ? LAST_ORGANISER : put({ ...asker, left: true });

export const setOrganiser =
  ({ id, organiser }: Request<"setOrganiser">): Decision =>
  (club) => {
    const member = memberWithId(club, id);
    if (!member) return NO_MEMBER;
    if (organiser === Boolean(member.organiser)) return accept(null);
    return isLastOrganiser(club, member) ? LAST_ORGANISER : put({ ...member, organiser: organiser || undefined });
  };

/** Whoever is brought back is an ordinary member. */
export const setRemoved =
  (id: number, removed: boolean): MemberDecision =>
  (club, now, asker) => {
    if (removed && id === asker.id) return leave(club, now, asker);
    const member = rosters.setRemoved(club.roster, id, removed);
    if (member === undefined) return NO_MEMBER;
    if (member && !removed && isFull(club)) return FULL;
    return put(member && { ...member, organiser: undefined, recovery: undefined });
  };

export const openScreen =
  (key: string): MemberDecision =>
  (club, _, asker) =>
    set(club, { screens: [...club.screens, { key, by: asker.id }].slice(-MAX_SCREENS) });

export const isScreen = (club: Club, key: string): boolean =>
  club.screens.some((screen) => screen.key === key && isOrganiser(club, screen.by));

export const watch =
  (key: string): Decision =>
  (club) =>
    isScreen(club, key)
      ? accept(null)
      : refuse("bad-token", sentence("This big screen has been closed. Ask an organiser to open it again."));
