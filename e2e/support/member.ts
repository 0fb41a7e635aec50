import { expect } from "@playwright/test";

/** Has a robot join a club, or with no code open one. `must` asks, and fails on a refusal. */
export async function memberOf(robot, club, name) {
  const must = async (request, body) => {
    const answer = await robot.ask(request, body);
    expect(answer, request).toMatchObject({ ok: true });
    return answer;
  };
  const membership = await must(club ? "joinClub" : "openClub", { club, name, title: "Friday" });
  const { token, id } = membership;
  /** Enters the club again, as after a restart, and gives its page. */
  const resume = async () => (await must("resumeClub", { club: membership.club, token })).page;
  return {
    ...membership,
    must,
    resume,
    /** Goes to its table at the evening, if it has one. */
    async sitDown() {
      const table = (await resume()).evening.tables.find(({ members, finished }) => !finished && members.includes(id));
      if (table) await must("resume", { room: table.room, token });
    },
  };
}
