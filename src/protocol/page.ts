/** The name of a `<meta>` that the server adds to the app's page. A static host's page has none. */
export const SERVER_MARK = "underpar-server";

/** The answer to `GET retention`: for how long this server keeps what it is sent. */
export interface Retention {
  /** Tables and contests, after their last change or their closing time. */
  readonly days: number;
  /** A copy for linked devices, after its last use. It is `null` if the server keeps none. */
  readonly syncDays: number | null;
  /** Nothing is on a disk, so everything also ends when the server stops. */
  readonly inMemory: boolean;
  /** The log has the address of each request. */
  readonly logsAddresses: boolean;
}
