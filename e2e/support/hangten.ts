import { button, caption, dialog, expect, tap } from "./app.js";

export const place = (page, number) => page.getByRole("button", { name: new RegExp(`^Place ${number}:`) });

/** Sets the length of a match, at set-up, in a lobby or on a pad. */
export async function chooseHoles(page, holes) {
  await page.getByLabel("Other", { exact: true }).check();
  await page.getByLabel("Number of holes").selectOption(String(holes));
  await expect(page.getByLabel("Number of holes")).toHaveValue(String(holes));
}

export const openHouseRules = (page) => page.locator("summary", { hasText: "House rules" }).click();

/** Starts a match on this device. `seats` are the options of the set-up page: "Person", "Casual" and so on. */
export async function startMatch(page, { holes = 10, seats = [], preset = "Standard", game = "hangten" } = {}) {
  await page.goto(`#/${game}/new`);
  await expect(button(page, "Deal")).toBeVisible();
  const rows = page.locator(".players li");
  while (seats.length > 0 && (await rows.count()) > seats.length) await button(page, "Remove player 2").click();
  for (const [i, kind] of seats.entries()) {
    if (i >= (await rows.count())) await button(page, "Add a player").click();
    await page.getByLabel(`Who plays seat ${i + 1}`).selectOption(kind);
  }
  await page.getByLabel(preset, { exact: true }).check();
  await chooseHoles(page, holes);
  await button(page, "Deal").click();
  await expect(caption(page)).toBeVisible();
  if (await button(page, "Skip guide").count()) await button(page, "Skip guide").click();
}

/** Ways to take from the deck, choose a place and deal the next hole. */
export const KEYS = {
  deck: (page) => page.keyboard.press("d"),
  place: (page, number) => page.keyboard.press(String(number % 10)),
  next: (page) => page.keyboard.press("Enter"),
};
export const TOUCH = {
  deck: (page) => tap(page, "Deck"),
  place: (page, number) => tap(page, `Place ${number}`),
  next: (page) => button(dialog(page), "Next hole").tap(),
};

export const ASKED = /Turn up (any|two|one)|Take a card|Swap .{1,12} for one/;

/** Answers what the table asks, and waits for it to move on. It fills its face-down places from the deck. */
export async function answer(page, asked, hands = KEYS) {
  const opening = { two: [1, 7], "any two": [1, 5], "any three": [1, 5, 9] }[asked.match(/Turn up ((any )?\w+)/)?.[1]];
  if (opening) for (const number of opening) await hands.place(page, number);
  else if (/Take a card/.test(asked)) await hands.deck(page);
  else {
    const label = await page
      .getByRole("button", { name: /^Place \d+: face down/ })
      .first()
      .getAttribute("aria-label");
    await hands.place(page, Number(label.match(/\d+/)[0]));
  }
  await expect(caption(page)).not.toHaveText(asked);
}

/** Waits for this device's move, and gives what is asked. Once the hole is scored it gives nothing. */
export async function awaitTurn(page) {
  await expect(caption(page)).toHaveText(new RegExp(`${ASKED.source}| the (hole|match), with`));
  const asked = await caption(page).textContent();
  return ASKED.test(asked) ? asked : undefined;
}

export async function playHole(page, hands = KEYS) {
  for (let asked = await awaitTurn(page); asked; asked = await awaitTurn(page)) await answer(page, asked, hands);
  await expect(dialog(page)).toBeVisible();
}

/** Every card on the table, as a screen reader is told it. */
export const cardsOn = (page) => page.locator(".pile").evaluateAll((piles) => piles.map((pile) => pile.ariaLabel));

/** The scorecard's numbers: for each player the holes so far, then the total. */
export const scorecard = (page) =>
  dialog(page)
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll("td")]
          .filter((cell) => cell.textContent)
          .map((cell) => Number.parseInt(cell.textContent.replace("−", "-"), 10)),
      ),
    );
