import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Redirect } from "wouter";
import { DEFAULT_GAME, parseGame } from "../../../games.js";
import { OTHER_VENUES, parseCode } from "../../../protocol/code.js";
import { paths } from "../../base/paths.js";
import { DialogBanner } from "../../base/ui/Dialog.js";
import { Problem } from "../../base/ui/Page.js";
import { Door } from "./Door.js";
import { Lobby } from "./Lobby.js";
import { useEveningTable } from "./membership.js";
import { OnlineMatch } from "./OnlineMatch.js";
import { type Losses, LossNews } from "./OwnPlace.js";
import { Results } from "./Results.js";
import { NeedsServer, Waiting } from "./Server.js";
import { KeptOut, Trouble } from "./Trouble.js";
import { useCalls } from "./useCalls.js";
import { hasArrived } from "./usePlace.js";
import { useRecap } from "./useRecap.js";
import { type Room, useRoom } from "./useRoom.js";

const LOSSES: Losses = {
  removed: t`The host has removed you from this table. You can watch, or ask for a seat.`,
  handed: t`While you were away, the host gave your seat to someone else. You can watch, or ask for a seat.`,
  moved: t`Your seat has moved to another device. On this device, you can only watch.`,
  unknown: t`This device no longer has a seat at this table.`,
};

interface Props {
  /** With no code, a table of this game is to be made. */
  readonly game?: string;
  readonly code?: string;
  /** The key to a seat on another device. */
  readonly token?: string;
}

export default function Online({ game = DEFAULT_GAME, code, token }: Props): ReactNode {
  const chosen = parseGame(game);
  if (!chosen.ok) return <Problem>{chosen.message}</Problem>;
  const room = code === undefined ? undefined : parseCode(code);
  if (room && !room.ok) return <Problem>{room.message}</Problem>;
  return <NeedsServer>{room ? <InRoom code={room.value} token={token} /> : <Door game={chosen.value} />}</NeedsServer>;
}

function InRoom({ code, token }: Props & { readonly code: string }): ReactNode {
  const room = useRoom(code, token);
  const other = OTHER_VENUES.find((venue) => room.problem?.[venue]);
  if (other) return <Redirect to={paths[other](code)} replace />;
  if (room.problem) return <KeptOut code={code} problem={room.problem} />;
  if (!hasArrived(room)) return <Waiting>{room.complaint}</Waiting>;
  return <AtTable room={room} />;
}

function AtTable({ room }: { readonly room: Room }): ReactNode {
  const { view, match } = room.table;
  const back = useRecap(room);
  useCalls(room);
  useEveningTable(room.membership, room.code);
  return (
    <DialogBanner value={<Trouble of={room} />}>
      <LossNews at={room} words={LOSSES} />
      {view ? <OnlineMatch key={match} room={room} view={view} back={back} /> : <Lobby room={room} />}
      <Results room={room} />
    </DialogBanner>
  );
}
