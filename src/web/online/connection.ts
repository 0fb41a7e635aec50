import { io, type Socket } from "socket.io-client";
import { type Refusal, refuse } from "../../cards/result.js";
import type { Answer, ClientEvents, Request, RequestName, ServerEvents } from "../../protocol/messages.js";

const PATIENCE = 10_000;

export type Connection = Socket<ServerEvents, ClientEvents>;

/** A connection of its own to the server that the page came from, under whatever path that is. */
export const connect = (): Connection =>
  io({
    path: new URL("socket.io", location.href).pathname,
    transports: ["websocket"],
    forceNew: true,
    reconnectionDelayMax: 3000,
  });

export type Reply<Name extends RequestName> = Answer<Name> | Refusal<"no-answer">;

export function request<Name extends RequestName>(
  connection: Connection,
  name: Name,
  body: Request<Name>,
): Promise<Reply<Name>> {
  return (connection as Socket)
    .timeout(PATIENCE)
    .emitWithAck(name, body)
    .catch(() => refuse("no-answer", "The server did not answer. Try again."));
}
