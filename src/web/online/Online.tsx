import { type ReactNode, useEffect, useState } from "react";
import { parseCode } from "../../protocol/code.js";
import type { Health } from "../../protocol/messages.js";
import { Page, Problem } from "../ui/Page.js";
import { Door } from "./Door.js";
import { Lobby } from "./Lobby.js";
import { OnlineMatch } from "./OnlineMatch.js";
import { CodeForm } from "./TextForm.js";
import { useRoom } from "./useRoom.js";
import "./online.css";

const RETRY = 2000;

/** What the page's own host says of itself. A static host is `absent`. */
function useServer(): Health | "absent" | "unreachable" | undefined {
  const [server, setServer] = useState<Health | "absent" | "unreachable">();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const asking = new AbortController();
    const ask = async (): Promise<void> => {
      const response = await fetch("health", { cache: "no-store", signal: asking.signal }).catch(() => undefined);
      const health: Health | undefined = await response?.json().catch(() => undefined);
      if (asking.signal.aborted) return;
      if (health?.name === "underpar") return setServer(health);
      if (response && response.status < 500 && response.status !== 429) return setServer("absent");
      setServer("unreachable");
      timer = setTimeout(ask, RETRY);
    };
    void ask();
    return () => {
      asking.abort();
      clearTimeout(timer);
    };
  }, []);
  return server;
}

export default function Online({ code }: { readonly code?: string }): ReactNode {
  const server = useServer();
  const room = code === undefined ? undefined : parseCode(code);
  if (room && !room.ok) return <Problem>{room.message}</Problem>;
  if (server === "absent") {
    return (
      <Problem title="Play with friends">
        Online tables need the Underpar server, and this copy of the app is on a host without one. The command “underpar
        serve” runs one. Every other game works here.
      </Problem>
    );
  }
  if (server === "unreachable")
    return <Waiting>The server cannot be reached. Online tables need a connection to it: still trying…</Waiting>;
  if (!server) return <Waiting />;
  return room ? <InRoom code={room.value} network={server.network} /> : <Door />;
}

function InRoom({ code, network }: { readonly code: string; readonly network: Health["network"] }): ReactNode {
  const room = useRoom(code);
  if (!("table" in room))
    return room.problem ? <NoTable code={code}>{room.problem}</NoTable> : <Waiting>{room.complaint}</Waiting>;
  const { view, match } = room.table;
  return view?.game === "hangten" ? (
    <OnlineMatch key={match} room={room} view={view} network={network} />
  ) : (
    <Lobby room={room} network={network} />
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

function Waiting({ children = "Connecting…" }: { readonly children?: string }): ReactNode {
  return (
    <Page title="Play with friends">
      <p role="status">{children}</p>
    </Page>
  );
}
