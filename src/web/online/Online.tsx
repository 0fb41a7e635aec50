import type { ReactNode } from "react";
import { Redirect } from "wouter";
import { DEFAULT_GAME, parseGame } from "../../games.js";
import { parseCode } from "../../protocol/code.js";
import { paths } from "../paths.js";
import type { Pass } from "../storage/formats.js";
import { tickets } from "../storage/shelves.js";
import { DialogBanner } from "../ui/Dialog.js";
import { Page, Problem } from "../ui/Page.js";
import { Door } from "./Door.js";
import { useMoving } from "./key.js";
import { Lobby } from "./Lobby.js";
import { OnlineMatch } from "./OnlineMatch.js";
import { Results } from "./Results.js";
import { NeedsServer, Waiting } from "./Server.js";
import { CodeForm } from "./TextForm.js";
import { Bulletin, Trouble } from "./Trouble.js";
import { isEntered, useRoom } from "./useRoom.js";

const LOSSES: Readonly<Record<NonNullable<Pass["lost"]>, string>> = {
  removed: "The host has removed you from this table. You can watch, or ask for a seat.",
  handed: "While you were away, the host gave your seat to someone else. You can watch, or ask for a seat.",
  moved: "Your seat has moved to another device. Here you only watch.",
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
  const room = useRoom(code, useMoving(token, paths.room(code)));
  const lost = tickets.use(() => tickets.find(code)?.lost);
  if (room.problem?.contest) return <Redirect to={paths.contest(code)} replace />;
  if (room.problem?.code === "no-room") return <NoTable code={code}>{room.problem.message}</NoTable>;
  if (room.problem) return <Problem title="This table cannot be shown">{room.problem.message}</Problem>;
  if (!isEntered(room)) return <Waiting>{room.complaint}</Waiting>;
  const { view, match } = room.table;
  return (
    <DialogBanner value={<Trouble of={room} />}>
      {lost && room.table.seat === null && (
        <Bulletin onDismiss={() => room.key.amend({ lost: undefined })}>{LOSSES[lost]}</Bulletin>
      )}
      {view ? <OnlineMatch key={match} room={room} view={view} /> : <Lobby room={room} />}
      <Results room={room} />
    </DialogBanner>
  );
}

function NoTable({ code, children }: { readonly code: string; readonly children: string }): ReactNode {
  return (
    <Page title="No such table">
      <p role="alert">{children}</p>
      <CodeForm tried={code} />
    </Page>
  );
}
