import type { Peers } from "./peers.js";

/** Its parameters are `$1`, `$2` and so on, and SQLite needs them to first appear in that order. */
export type Statement = readonly [sql: string, parameters?: readonly (string | number)[]];

export type Query = <Row>(...statement: Statement) => Promise<Row[]>;

/** SQLite or PostgreSQL, with the little that differs between them. */
export interface Database {
  readonly query: Query;
  /**
   * Runs all of the statements or none, and gives the rows of each.
   * They are handed over together, so that SQLite's one connection never waits for this thread.
   */
  readonly transaction: (statements: readonly Statement[]) => Promise<unknown[][]>;
  /** The SQL function that gives a row, with a `value`, for each element of a JSON array. */
  readonly elements: string;
  /** Ends a `select` of rows to update, so that it passes over those that another server is writing. */
  readonly skipLocked: string;
  /** The other servers, if there can be any. */
  readonly peers?: Peers;
  close(): Promise<void>;
}
