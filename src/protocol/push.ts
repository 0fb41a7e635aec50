/** The parts of a browser's `PushSubscription`, as JSON, that the server needs. */
export interface Subscription {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
}

/** The payload of a Web Push message from a table. It names no card. */
export interface TablePush {
  readonly kind: "turn" | "reminder" | "end";
  readonly room: string;
  /** As in `table`. */
  readonly seq: number;
  readonly due: number | null;
  /** Ready to show, in `language`. */
  readonly title: string;
  readonly body: string;
  readonly language: string;
}

/** The payload of a Web Push message from a club: a member has started the table `room`. */
export interface ClubPush extends Pick<TablePush, "room" | "title" | "body" | "language"> {
  readonly kind: "club-table";
  readonly club: string;
}
