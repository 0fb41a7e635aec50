// Chat apps and mail change a link on its way: they add trackers and punctuation, and percent-encode `#` and `/`.
// This undoes that for every address of the app, so a new kind of link needs nothing here.

/** Longer than any link that the app makes. The rest is not read. */
const MAX_LINK = 4096;

/** A `#`, as it is or percent-encoded any number of times. */
const HASH = /#|%(?:25)*23/;

/** Bytes that are not text stay as they were written. */
const decoded = (text: string): string =>
  text.replace(/%(?:25)+(?=[\da-f]{2})/gi, "%").replace(/(?:%[\da-f]{2})+/gi, (bytes) => {
    try {
      return decodeURIComponent(bytes);
    } catch {
      return bytes;
    }
  });

/** A path of the app, such as "/room/BKTRZF", without what has been added to it. */
export function cleanPath(text: string): string {
  const [path] = decoded(text.slice(0, MAX_LINK)).split(/[?&#<>"、。，！？）」]/);
  return `/${path}`
    .replace(/\/+/g, "/")
    .replace(/(?<=.)[^\p{L}\p{N}_-]+$/u, "")
    .replace(/(?<=\/(?:[a-z\d]{1,10}|\d{4}-\d\d-\d\d))[_-]+$/i, ""); // A token or a deal's cards may end in one of these.
}

/** The path of the app that a link leads to, if it has a `#`. */
export function pathOfLink(link: string): string | undefined {
  const hash = HASH.exec(link.slice(0, MAX_LINK));
  return hash ? cleanPath(link.slice(hash.index + hash[0].length)) : undefined;
}

/** What comes before a link's `#`: the address of the app itself. */
export const siteOfLink = (link: string): string => link.split(HASH, 1)[0];
