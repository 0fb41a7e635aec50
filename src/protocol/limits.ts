/** In characters as people count them: an emoji is one, whatever it is made of. */
export const MAX_NAME_LENGTH = 20;
export const MAX_TITLE_LENGTH = 60;
/** One character can carry any number of accents. The longest emoji has 15 UTF-16 units. */
export const MAX_UNITS_A_CHARACTER = 16;

/** A face is a number below this. What it looks like is the app's business. */
export const FACES = 100;

/** The host's wait and a turn's limit, in seconds. */
export const DEFAULT_WAIT = 90;
export const MAX_WAIT = 3600;

/** The longest turn at a slow table, in seconds: two weeks. */
export const MAX_SLOW = 1_209_600;

/** A slow table stops when every person has missed this many turns in a row. */
export const MAX_MISSED_TURNS = 3;

/** How many tables one request can ask after. With the longest tokens, they fit in one message. */
export const MAX_TABLES_ASKED = 40;

/** For this long a person who has dropped off is still the host, and still waited for between holes. */
export const GRACE_SECONDS = 5;

export const MAX_WATCHERS = 30;

export const MAX_ENTRANTS = 200;
export const MAX_CONTEST_HOLES = 18;
export const DEFAULT_CONTEST_DAYS = 7;
export const MAX_CONTEST_DAYS = 366;

export const MAX_MEMBERS = 500;
/** The most members that one score pad's result can have. */
export const MAX_PAD_SCORES = 50;
/** How long a link back to a membership can be used. */
export const RECOVERY_DAYS = 7;
/** A club is kept for this long after its last use. */
export const CLUB_DAYS = 731;

/** A table is deleted this long after its last change, and a contest this long after its closing time. */
export const EXPIRY_DAYS = 30;

/** A larger message closes the connection. */
export const MAX_MESSAGE_BYTES = 4096;

/** How many memberships one `findClub` may try. */
export const MAX_CLUB_TOKENS = 50;
