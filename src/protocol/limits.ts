/** In UTF-16 units, as an input's `maxLength` counts. */
export const MAX_NAME_LENGTH = 20;

/** The host's wait, in seconds. */
export const DEFAULT_WAIT = 90;
export const MAX_WAIT = 3600;

/** For this long a person who has dropped off is still the host, and still waited for between holes. */
export const GRACE_SECONDS = 5;

export const MAX_WATCHERS = 30;

/** A table is deleted this long after its last change. */
export const EXPIRY_DAYS = 30;

/** A larger message closes the connection. */
export const MAX_MESSAGE_BYTES = 4096;
