import { t } from "@lingui/core/macro";
import { createContext, type ReactNode, use, useEffect, useState } from "react";
import type { Health } from "../../../protocol/messages.js";
import { HAS_SERVER } from "../../base/server.js";
import { Page, Problem } from "../../base/ui/Page.js";
import "./online.css";

const RETRY = 2000;

const Network = createContext<Health["network"]>(undefined);

/** On the server's own machine, its address for phones, or `null` if it has none. */
export const useNetwork = (): Health["network"] => use(Network);

/** What the page's own host says of itself. A static host is `absent`. */
function useHealth(): Health | "absent" | "unreachable" | undefined {
  const [server, setServer] = useState<Health | "absent" | "unreachable">();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const asking = new AbortController();
    const ask = async (): Promise<void> => {
      const response = await fetch("health", { cache: "no-store", signal: asking.signal }).catch(() => undefined);
      const health: Health | undefined = await response?.json().catch(() => undefined);
      if (asking.signal.aborted) return;
      if (health?.name === "underpar") return setServer(health);
      if (!HAS_SERVER) return setServer("absent");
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

/** Gives its children the server's address for phones, once the server has answered or has failed to. */
export function WithNetwork({ children }: { readonly children: ReactNode }): ReactNode {
  const health = useHealth();
  return health && <Network value={typeof health === "string" ? undefined : health.network}>{children}</Network>;
}

/** Shows a screen that needs the server once there is known to be one. */
export function NeedsServer({ children }: { readonly children: ReactNode }): ReactNode {
  const health = useHealth();
  if (health === "absent") {
    return (
      <Problem
        title={t`Play with friends`}
      >{t`Playing online needs the Underpar server, and this site has none. Every other game works here.`}</Problem>
    );
  }
  if (health === "unreachable")
    return <Waiting>{t`The server cannot be reached. You need a connection to play online. Still trying…`}</Waiting>;
  return health ? <Network value={health.network}>{children}</Network> : <Waiting />;
}

export function Waiting({ children }: { readonly children?: string }): ReactNode {
  return (
    <Page title={t`Play with friends`}>
      <p role="status" className={children ? undefined : "connecting"}>
        {children ?? t`Connecting…`}
      </p>
    </Page>
  );
}
