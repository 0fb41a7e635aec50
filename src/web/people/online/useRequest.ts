import { useEffect, useRef, useState } from "react";
import { type Ask, Connection, isPassing } from "./connection.js";
import { resumeMembership } from "./membership.js";

/** For a screen with one thing to ask the server: it connects only then, and gives up if the screen is left. With `club`, it asks as a member. */
export function useRequest(club?: string): { readonly ask: Ask; readonly down: boolean; readonly complaint?: string } {
  const connection = useRef<Connection>(undefined);
  const [down, setDown] = useState(false);
  const [complaint, setComplaint] = useState<string>();
  useEffect(() => () => connection.current?.close(), []);

  const ask: Ask = async (name, body) => {
    const opened = new Connection({
      onDown: setDown,
      async enter(send) {
        const answer = await resumeMembership(send, club);
        return !answer || answer.ok || !isPassing(answer);
      },
    });
    connection.current = opened;
    const answer = await opened.ask(name, body);
    opened.close();
    setDown(false);
    setComplaint(answer.ok ? undefined : answer.message);
    return answer;
  };
  return { ask, down, complaint };
}
