import { connect, until } from "./players.js";

/** A connection in a club, which keeps its `page` up to date. `request` is `openClub`, `joinClub` or `resumeClub`. */
async function enterClub(server, name, request, options) {
  const member = await connect(server, options);
  member.socket.on("club", (changed) => Object.assign(member.page ?? {}, changed));
  const { club, token, id, page } = await member.must(name, request);
  return Object.assign(member, {
    id,
    page,
    credentials: { club, token },
    /** Resolves with the first thing that `read` finds on the page. */
    finds: (read) => until(() => read(member.page)),
  });
}

export const joinClub = (server, { credentials }, name, options) =>
  enterClub(server, "joinClub", { club: credentials.club, name }, options);

/** A new connection for the same member. */
export const resumeClub = (server, { credentials }, more) =>
  enterClub(server, "resumeClub", { ...credentials, ...more });

/** A club with an organiser, who comes first, and `count` other members. They take turns between the site's servers. */
export async function openClub({ a, b }, count) {
  const members = [await enterClub(a, "openClub", { name: "Organiser", title: "Fridays" })];
  for (let i = 1; i <= count; i++) members.push(await joinClub(i % 2 ? b : a, members[0], `Member ${i}`));
  return members;
}
