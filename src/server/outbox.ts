// Socket.IO reads every message, and keeps the handshake, the heartbeat and the close. But what it sends is framed here,
// because its own way to the wire nearly doubles a move's cost: docs/performance.md has the measurement.
import type { Socket as TcpSocket } from "node:net";
import type { PlayerSocket } from "./client.js";

/** A connection is dropped when this much is waiting for it to read. */
const MAX_UNSENT_BYTES = 1_000_000;

/** Engine.IO's mark for a packet that is a message, and WebSocket's for a frame that is a whole text. */
const MESSAGE = "4";
const TEXT_FRAME = 0x81;

/** A server's WebSocket frame (RFC 6455, section 5.2), with one character for each byte. */
export function frame(text: string): string {
  const size = Buffer.byteLength(text);
  const bytes = size === text.length ? text : Buffer.from(text).toString("latin1");
  if (size < 126) return String.fromCharCode(TEXT_FRAME, size) + bytes;
  const [a, b, c, d] = [size >>> 24, (size >> 16) & 255, (size >> 8) & 255, size & 255];
  return String.fromCharCode(TEXT_FRAME, ...(size < 2 ** 16 ? [126, c, d] : [127, 0, 0, 0, 0, a, b, c, d])) + bytes;
}

/** Takes over a connection's output. A tick's packets, such as a move's table and its answer, become one write. */
export function attachOutbox(conn: PlayerSocket["conn"], tcp: TcpSocket): void {
  // Each connection has its own. With one shared Map, V8 would keep cleared frames until a full garbage collection.
  const outbox = { tcp, frames: "" };
  conn.write = (packet: string) => {
    if (conn.readyState !== "open") return conn;
    if (outbox.frames === "") process.nextTick(flush, outbox);
    outbox.frames += frame(MESSAGE + packet);
    return conn;
  };
}

function flush(outbox: { readonly tcp: TcpSocket; frames: string }): void {
  const { tcp, frames } = outbox;
  outbox.frames = "";
  if (tcp.writableLength > MAX_UNSENT_BYTES) tcp.destroy();
  else if (tcp.writable) tcp.write(frames, "latin1");
}
