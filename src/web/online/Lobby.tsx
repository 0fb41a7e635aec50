import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-hash-location";
import { count } from "../../cards/words.js";
import { DEFAULT_LEVEL } from "../../hangten/bots/levels.js";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../hangten/match.js";
import { PRESETS, type Rules } from "../../hangten/presets.js";
import type { Health } from "../../protocol/messages.js";
import { MatchOptions, rulesSummary } from "../match/MatchOptions.js";
import { tickets } from "../storage/shelves.js";
import { Button } from "../ui/Button.js";
import { Complaint } from "../ui/fields.js";
import { Page } from "../ui/Page.js";
import { HouseRules } from "./HouseRules.js";
import { Invitation } from "./Invitation.js";
import { Seats } from "./Seats.js";
import { NameForm } from "./TextForm.js";
import type { Room } from "./useRoom.js";

/** Gives up the seat for good. */
export async function leave({ code, ask }: Room): Promise<void> {
  if (!(await ask("leave", {}))?.ok) return;
  tickets.remove(({ room }) => room === code);
  navigate("/");
}

/** A host first needs the invitation, and a guest to know what is awaited. */
export function Lobby({ room, network }: { readonly room: Room; readonly network: Health["network"] }): ReactNode {
  const { code, table, presence, isHost, ask } = room;
  const { rules, holes } = table.settings as { rules: Rules; holes: number };
  const seated = table.seat !== null;
  const full = table.seats.length === MAX_PLAYERS;
  const missing = MIN_PLAYERS - table.seats.length;
  const host = table.seats[presence.host ?? -1]?.name ?? "the host";
  const match = `${count(holes, "hole")} of ${PRESETS[rules].name}`;
  const invitation = <Invitation code={code} network={network} />;

  return (
    <Page title={seated ? "Your table" : "Join the table"}>
      {!seated && <NameForm action="Take a seat" onSubmit={(name) => ask("join", { room: code, name })} />}
      <Complaint>{room.live ? room.complaint : "The connection has dropped. Reconnecting…"}</Complaint>
      <div className="lobby">
        {isHost ? (
          invitation
        ) : (
          <p className="panel" role="status">
            {seated && <b>{`Waiting for ${host} to start. `}</b>}
            {`${match} Hang Ten. ${rulesSummary({ game: "hangten", rules })}`}
          </p>
        )}
        <Seats room={room}>
          {isHost && (
            <Button kind="slim" icon={Plus} disabled={full} onClick={() => ask("addBot", { level: DEFAULT_LEVEL })}>
              Add a computer
            </Button>
          )}
        </Seats>
      </div>
      {isHost && (
        <MatchOptions
          game="hangten"
          rules={rules}
          holes={holes}
          players={table.seats}
          onChange={(change) => ask("configure", change as Partial<typeof table.settings>)}
        />
      )}
      {isHost ? <HouseRules room={room} /> : seated && invitation}
      {seated && <Button onClick={() => leave(room)}>Leave the table</Button>}
      {isHost && (
        <div className="actions">
          <p className="terms small">{match}</p>
          <Button kind="primary" disabled={missing > 0} onClick={() => ask("start", {})}>
            {missing > 0 ? `Needs ${missing} more` : "Start the match"}
          </Button>
        </div>
      )}
    </Page>
  );
}
