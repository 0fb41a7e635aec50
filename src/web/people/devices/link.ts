// Whether this browser is linked, and how that is going. Its tabs share the link, and each has its own progress.
import * as z from "zod/mini";
import { create } from "zustand";
import { watchKeys } from "../../base/storage/collection.js";
import { LINK_KEY } from "../../base/storage/linked.js";
import { guarded } from "../../base/storage/trouble.js";
import { isSame } from "../../base/storage/versions.js";
import type { Progress } from "./exchange.js";
import type { Trouble } from "./server.js";

const Link = z.object({
  /** New each time that the device is linked. */
  id: z.string(),
  code: z.string(),
  /** While a lost device is being shut out: the code that it has, until the server has ended that copy. */
  oldCode: z.optional(z.string()),
  /** And the keys to seats and entries that it has, until they are replaced. */
  oldKeys: z.optional(z.array(z.string())),
});
export type Link = z.infer<typeof Link>;

const CAUGHT_UP = `${LINK_KEY}/caught-up`;

interface State {
  readonly link?: Link;
  readonly caughtUpAt?: number;
  /** The server has a copy, so the code can be used. */
  readonly isOnServer?: boolean;
  readonly progress?: Progress;
  readonly trouble?: Trouble;
}

export const useDevices = create<State>(() => ({}));

function storedLink(): Link | undefined {
  try {
    return Link.parse(JSON.parse(localStorage[LINK_KEY]));
  } catch {
    return undefined;
  }
}

function look(): void {
  const [link, state] = [storedLink(), useDevices.getState()];
  const caughtUpAt = (link && Number(localStorage[CAUGHT_UP])) || undefined;
  if (link?.id !== state.link?.id) useDevices.setState({ link, caughtUpAt }, true);
  else useDevices.setState({ caughtUpAt, ...(isSame(link, state.link) ? {} : { link }) });
}
look();
watchKeys(LINK_KEY, look);

/** Says whether storage took it. */
export function setLink(link: Link | undefined): boolean {
  guarded(() => {
    if (link?.id !== storedLink()?.id) localStorage.removeItem(CAUGHT_UP);
    if (link) localStorage.setItem(LINK_KEY, JSON.stringify(link));
    else localStorage.removeItem(LINK_KEY);
  });
  look();
  return useDevices.getState().link?.id === link?.id;
}

/** Storage is asked, since another tab's change may not have been heard of yet. */
export const isCurrent = ({ id }: Link): boolean => storedLink()?.id === id;

/** Changes a link, unless this device has left it meanwhile. */
export function amendLink(id: string, change: Partial<Link>): void {
  const link = storedLink();
  if (link?.id === id) setLink({ ...link, ...change });
}

export function noteCaughtUp(): void {
  const caughtUpAt = Date.now();
  guarded(() => localStorage.setItem(CAUGHT_UP, String(caughtUpAt)));
  useDevices.setState({ caughtUpAt, isOnServer: true, progress: undefined, trouble: undefined });
}
