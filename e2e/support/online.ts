import { io } from "socket.io-client";
import { test as base, button, caption, expect, shared } from "./app.js";
import { ASKED, answer, chooseHoles } from "./hangten.js";

/** A person with no browser, who turns up a card at each turn. It keeps its latest `table`. While `idle`, it does not move. */
export function robotAt(server) {
  const socket = io(server.url, { transports: ["websocket"], forceNew: true, auth: { games: ["hangten", "family"] } });
  const robot = { ask: (name, body = {}) => socket.emitWithAck(name, body), close: () => socket.close() };
  socket.on("table", (table) => {
    robot.table = table;
    const { phase, legal = [], layouts, seat } = table.view ?? {};
    if (legal.length === 0 || robot.idle) return;
    const move = phase === "place" ? `swap ${layouts[seat].indexOf(null) + 1}` : legal[0];
    socket.emit("move", { seq: table.seq, move });
  });
  return robot;
}

export const test = base.extend({
  robot: async ({ server }, use) => {
    const robots = [];
    await use(() => robots[robots.push(robotAt(server)) - 1]);
    for (const robot of robots) robot.close();
  },
});

/** Opens the fold with this label, if it is shut. */
export async function unfold(page, label) {
  const summary = page.locator("summary", { hasText: label });
  if (!(await summary.evaluate((summary) => summary.parentElement.open))) await summary.click();
}

/** Makes a table, and gives its link. */
export async function makeTable(page, name, { holes = 1, computers = 0, game = "hangten" } = {}) {
  await page.goto(`#/online/${game}`);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Make a table").click();
  await unfold(page, "Game and rules");
  await chooseHoles(page, holes);
  for (let i = 0; i < computers; i++) await button(page, "Add a computer").click();
  await expect(page.locator(".players li")).toHaveCount(1 + computers);
  return shared(page, "Link");
}

/** Skips the guide that a new player's first hole has. */
export async function skipGuide(...pages) {
  for (const page of pages) await button(page, "Skip guide").click();
}

/** The host deals, and everyone skips the guide. */
export async function start(host, ...guests) {
  await button(host, "Start the match").click();
  await skipGuide(host, ...guests);
}

export async function takeSeat(page, link, name) {
  await page.goto(link);
  await expect(button(page, "Take a seat")).toBeVisible();
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.locator(".players li", { hasText: "You · " })).toBeVisible();
  // The table comes just before the answer, which a page that is left at once would lose.
  await page.waitForFunction(() =>
    Object.entries(localStorage).some(
      ([key, text]) => key.includes(`/places/room/${location.hash.split("/").at(-1)}/`) && text.includes('"held"'),
    ),
  );
}

/**
 * A slow table of Family Golf, where the robot `host` has dealt and it is the page's turn. The page has left it by then,
 * and Back returns to it. Gives its code.
 */
export async function slowTable(page, host, settings, { idle = true } = {}) {
  const { room } = await host.ask("create", { name: "North", game: "family", holes: 1, slow: 86_400, ...settings });
  await takeSeat(page, `#/room/${room}`, "East");
  await page.goto("about:blank");
  await host.ask("start");
  await expect.poll(() => host.table.view?.turn).toBe(1);
  host.idle = idle;
  return room;
}

/** Plays one whole turn. */
export async function playTurn(page) {
  await expect(caption(page)).toHaveText(ASKED);
  const asked = await caption(page).textContent();
  await answer(page, asked);
  if (!/Take a card/.test(asked)) return;
  await expect(caption(page)).toContainText("Swap the");
  await answer(page, await caption(page).textContent());
}

/** A headless page is never hidden, so it is only told that it is. */
export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);

/** Has whoever is asked make a move, `moves` times or until the hole is scored. */
export async function playOn(pages, moves = Number.POSITIVE_INFINITY) {
  for (let made = 0; made < moves; made++) {
    let said = [];
    const settled = async () => {
      said = await Promise.all(pages.map((page) => caption(page).textContent()));
      return said.some((text) => ASKED.test(text)) || said.every((text) => / the (hole|match), with/.test(text));
    };
    await expect.poll(settled, { intervals: [20] }).toBe(true);
    const mover = said.findIndex((text) => ASKED.test(text));
    if (mover < 0) return;
    await answer(pages[mover], said[mover]);
  }
}

/**
 * Stands between a page and the server, from its next load on. `cut` silences the sockets that are open without
 * closing them, as a phone's sleep does, and refuses new ones until `mend`. `sent` has each socket's requests.
 * `loseAnswerTo` cuts the line just after a request of that name has gone out. `drop` closes the sockets, and mends.
 */
export async function tapLine(page) {
  let [alive, down, fatal] = [0, false, undefined];
  const [sent, sockets] = [[], []];
  await page.routeWebSocket(/socket\.io/, (socket) => {
    if (down) return socket.close();
    const number = sent.push([]) - 1;
    sockets.push(socket);
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      sent[number].push(...(message.match(/^42\d*\["(\w+)/)?.slice(1) ?? []));
      if (number >= alive) server.send(message);
      if (fatal && sent[number].at(-1) === fatal) [alive, down, fatal] = [sent.length, true, undefined];
    });
    server.onMessage((message) => number >= alive && socket.send(message));
  });
  return {
    sent,
    cut() {
      [alive, down] = [sent.length, true];
    },
    loseAnswerTo(name) {
      fatal = name;
    },
    drop() {
      down = false;
      for (const socket of sockets) socket.close();
    },
    mend() {
      down = false;
    },
  };
}
