import { useEffect, useEffectEvent, useState } from "react";
import type { ClubPage, Membership, TableProgress } from "../../../protocol/club.js";
import type { RefusalCode, Request, RequestName } from "../../../protocol/messages.js";
import type { Place } from "../../base/storage/place.js";
import type { Ask, Reply } from "../online/connection.js";
import { memberOf } from "../online/membership.js";
import { type Arriving, type Attendance, type Link, usePlace, type Venue } from "../online/usePlace.js";

type PublicPage = Pick<ClubPage, "title" | "open">;

/** A club, as this page knows it. */
export interface ClubState extends Attendance {
  /** All that is known with no membership. */
  readonly door: PublicPage;
  /** For what the page asks by itself: a refusal is not shown. */
  readonly askQuietly: Ask;
  /** For a request that is refused as `done` if it is sent again after a lost answer. That counts as granted. */
  readonly ensure: <Name extends RequestName>(
    name: Name,
    body: Request<Name>,
    done: RefusalCode,
  ) => Promise<{ readonly ok: boolean }>;
  /** Tries this device's keys again. */
  readonly knock: () => void;
  /** The evening's unfinished tables. Only an organiser is told. */
  readonly progress: readonly TableProgress[];
}

export interface Club extends ClubState {
  readonly membership: Membership;
}

export interface ClubProps {
  readonly club: Club;
}

export interface DialogProps extends ClubProps {
  readonly onClose: () => void;
}

const CLUB: Venue<ClubState, Membership, PublicPage> = {
  kind: "club",
  enter: (ask, club, person) => ask("joinClub", { club, ...person }),
  resume: (ask, club, tokens) => ask("resumeClub", { club, ...tokens }),
  watch: (ask, club) => ask("peekClub", { club }),
  rename: (ask, name) => ask("editMember", { name }),
  follow,
};

export const useClub = (code: string, linked?: string): Arriving<ClubState> => usePlace(CLUB, code, linked);

export const isMember = (state: ClubState): state is Club => state.membership !== undefined;

/** What is stored with a membership's key, for Home and the score pad. */
export function detailsOf({ page, id }: Membership): Partial<Place> {
  const { name, organiser } = memberOf(page, id);
  return { id, name, organiser, title: page.title };
}

function follow(link: Link<ClubState>): (arrival: Membership | PublicPage) => void {
  const { keys, connection, getState, setState } = link;

  function note(): void {
    const { membership } = getState();
    if (!membership) return;
    setState({ door: membership.page });
    keys.amend(detailsOf(membership));
  }

  const ensure: ClubState["ensure"] = async (name, body, done) => {
    const answer = await link.ask(name, body);
    if (answer.ok || answer.code !== done) return answer;
    setState({ complaint: undefined });
    return { ok: true };
  };

  connection.socket
    .on("club", note)
    .on("progress", ({ tables }) => setState({ progress: tables }))
    .on("clubLost", ({ reason }) => (reason === "deleted" ? link.resume() : link.lose({ reason })));
  setState({ progress: [], askQuietly: connection.ask, ensure, knock: link.resume });
  return (arrival) => {
    setState("token" in arrival ? { membership: arrival } : { membership: undefined, door: arrival });
    note();
  };
}

export type Granted<Name extends RequestName> = Extract<Reply<Name>, { readonly ok: true }>;

/** The answer to a request, which is sent again whenever it or `version` changes. An answer to another request is never given. */
export function useGranted<Name extends RequestName>(
  ask: Ask,
  name: Name,
  body: Request<Name>,
  version?: unknown,
): Granted<Name> | undefined {
  const question = JSON.stringify([name, body]);
  const [latest, setLatest] = useState<{ question: string; answer: Reply<Name> }>();
  const send = useEffectEvent(async () => setLatest({ question, answer: await ask(name, body) }));
  // biome-ignore lint/correctness/useExhaustiveDependencies: these two say when the answer may be out of date
  useEffect(() => void send(), [question, version]);
  return latest?.question === question && latest.answer.ok ? (latest.answer as Granted<Name>) : undefined;
}
