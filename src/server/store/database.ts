import type { Peers } from "./peers.js";

/** Runs one statement. Its parameters are `$1`, `$2` and so on, and SQLite needs them to first appear in that order. */
export type Query = <Row>(sql: string, parameters?: readonly (string | number)[]) => Promise<Row[]>;

/** SQLite or PostgreSQL, with the little that differs between them. */
export interface Database {
  readonly query: Query;
  /** The SQL function that gives a row, with a `value`, for each element of a JSON array. */
  readonly elements: string;
  /** What an insert into the log returns: each row's `room` and `part`, and whatever else must happen with the commit. */
  readonly returning: string;
  /** The other servers, if there can be any. */
  readonly peers?: Peers;
  close(): Promise<void>;
}
