import { t } from "@lingui/core/macro";
import { ClipboardPaste, Delete } from "lucide-react";
import { type ReactNode, type SubmitEvent, useId, useRef, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { type Card, DECK, parseCard, RANKS, SUITS, suitOf } from "../../../cards/card.js";
import { parseRealBoard } from "../../../golf/board.js";
import { PRESETS, RULES, type Rules } from "../../../golf/presets.js";
import { COLUMN_HEIGHT, COLUMNS, outcome, PLAYS, type Position } from "../../../golf/rules.js";
import { nameOfCard } from "../../base/language/names.js";
import { paths } from "../../base/paths.js";
import { type Dealt, dealCode, startOf, turnedIn } from "../../base/storage/dealt.js";
import { useSettings } from "../../base/storage/settings.js";
import { dealKey, deals } from "../../base/storage/shelves.js";
import { useKeys } from "../../base/table/keys.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { Complaint, Select } from "../../base/ui/fields.js";
import { Page } from "../../base/ui/Page.js";
import { useKept } from "../../base/ui/useKept.js";
import { CardKey } from "../hole/CardKey.js";
import { corrected } from "../hole/game.js";
import { playEntered, saveDeal } from "../hole/open.js";
import { presetName } from "../hole/words.js";
import "./enter.css";

// A deal is entered into 52 slots: the columns one by one, then the foundation if the preset has one, then the stock.
const TABLEAU = COLUMNS * COLUMN_HEIGHT;
const stockStart = (rules: Rules): number => TABLEAU + (PRESETS[rules].openStart ? 0 : 1);

function slotName(slot: number, rules: Rules): string {
  const [column, row] = [Math.floor(slot / COLUMN_HEIGHT) + 1, (slot % COLUMN_HEIGHT) + 1];
  if (slot < TABLEAU) return t`Column ${column}, card ${row}`;
  return slot < stockStart(rules) ? t`Foundation` : t`Stock, card ${{ number: slot - stockStart(rules) + 1 }}`;
}

/**
 * With `turned`, only so many of the stock are known. Whoever has entered any of it knows what is to come.
 * A game on the `wrong` cards goes on with these.
 */
function play(position: Position, turned?: number, wrong?: Dealt): void {
  const dealt = { rules: position.rules, deal: dealCode(position, turned) };
  const game = wrong && deals.find(dealKey(wrong));
  if (game) navigate(paths.deal(saveDeal(corrected(game, dealt))), { replace: true });
  else playEntered(dealt, turned !== 0);
}

function slotsOf(dealt?: Dealt): (Card | null)[] {
  const start = dealt && startOf(dealt);
  const cards = start
    ? [...start.columns.flat(), start.foundation ?? [], start.stock.slice(0, turnedIn(dealt))].flat()
    : [];
  return DECK.map((_, slot) => cards[slot] ?? null);
}

/** With `wrong`, it starts from that deal's cards, to correct them. */
export default function EnterDeal({ wrong }: { readonly wrong?: Dealt }): ReactNode {
  const [rules, setRules] = useKept("rules", wrong?.rules ?? useSettings.getState().golfRules);
  const [slots, setSlots] = useKept("slots", slotsOf(wrong));
  const [at, setAt] = useKept("slot", 0);
  const [pasting, setPasting] = useKept("pasting", false);

  const firstGap = slots.includes(null) ? slots.indexOf(null) : DECK.length;
  const ready = firstGap >= stockStart(rules) && !slots.slice(firstGap).some(Boolean);

  /** A card that is placed already changes places with what the slot holds. */
  const place = (card: Card): void => {
    const next = slots.map((held, slot) => (slot === at ? card : held === card ? slots[at] : held));
    setSlots(next);
    if (next.includes(null)) setAt(next.indexOf(null));
  };
  const erase = (): void => {
    const slot = slots[at] ? at : Math.max(0, at - 1);
    setSlots(slots.with(slot, null));
    setAt(slot);
  };
  const start = (): void => {
    const cards = slots.filter((card) => card !== null);
    const columns = PLAYS.map((_, i) => cards.slice(i * COLUMN_HEIGHT, (i + 1) * COLUMN_HEIGHT));
    const stock = cards.slice(stockStart(rules));
    const foundation = PRESETS[rules].openStart ? null : cards[TABLEAU];
    play({ rules, foundation, stock, columns }, cards.length < DECK.length ? stock.length : undefined, wrong);
  };

  const rank = useRef("");
  const typeRank = (typed: string) => (): void => {
    rank.current = typed;
  };
  const typeSuit = (suit: string) => (): void => {
    const card = parseCard(rank.current + suit);
    rank.current = "";
    if (card.ok) place(card.value);
  };
  useKeys({
    ...Object.fromEntries(RANKS.map((rank) => [rank.toLowerCase(), typeRank(rank)])),
    ...Object.fromEntries(SUITS.map((suit) => [suit.toLowerCase(), typeSuit(suit)])),
    ...{ 0: typeRank("T"), backspace: erase },
  });

  const slotsFrom = (first: number, end: number): ReactNode =>
    slots
      .slice(first, end)
      .map((card, i) => (
        <CardKey
          key={i}
          card={card}
          label={`${slotName(first + i, rules)}: ${card ? nameOfCard(card) : t`empty`}`}
          current={first + i === at}
          onTap={() => setAt(first + i)}
        />
      ));

  return (
    <Page title={wrong ? t`Correct a card` : t`Enter a deal`}>
      <div className="inline-form">
        <Select
          label={t`Variant`}
          options={RULES.map((value) => ({ value, name: presetName(value) }))}
          value={rules}
          onChange={setRules}
        />
        <Button icon={ClipboardPaste} onClick={() => setPasting(true)}>{t`Paste a board`}</Button>
      </div>
      <div className="entering">
        <div className="slots felt">
          <div className="columns">{slotsFrom(0, TABLEAU)}</div>
          <small className="soft">
            {PRESETS[rules].openStart
              ? t`The stock, if you know its order`
              : t`The foundation, then the stock if you know its order`}
          </small>
          <div className="rest">{slotsFrom(TABLEAU, DECK.length)}</div>
        </div>
        <div className="field">
          <p className="small" role="status">
            <b>{slotName(at, rules)}.</b>{" "}
            <span className="soft">{wrong ? t`Tap the wrong card, then choose the right one.` : help(at, rules)}</span>
          </p>
          <div className="keypad">
            {SUITS.flatMap((suit) => DECK.filter((card) => suitOf(card) === suit)).map((card) => (
              <CardKey
                key={card}
                card={card}
                label={slots.includes(card) ? t`${{ card: nameOfCard(card) }}, already used` : nameOfCard(card)}
                spent={slots.includes(card)}
                onTap={() => place(card)}
              />
            ))}
          </div>
        </div>
      </div>
      <div className="actions">
        <Button icon={Delete} disabled={!slots.some(Boolean)} onClick={erase}>{t`Erase`}</Button>
        <Button kind="primary" disabled={!ready} onClick={start}>
          {wrong ? t`Continue` : t`Play this deal`}
        </Button>
      </div>
      {pasting && <Paste rules={rules} onClose={() => setPasting(false)} />}
    </Page>
  );
}

function help(slot: number, rules: Rules): string {
  if (slot < TABLEAU) return t`Tap the cards of each column, from top to bottom.`;
  if (slot < stockStart(rules)) return t`Tap the card that starts face up.`;
  return t`Add the stock, or play now and enter each card when you draw it.`;
}

const EXAMPLE = `Talon: 8H 2C JH 7D …\nFoundations: TH\nJD 5H KH AS 4H\n${t`… and six more columns`}`;

function Paste({ rules, onClose }: { readonly rules: Rules; readonly onClose: () => void }): ReactNode {
  const field = useId();
  const [text, setText] = useKept("board", "");
  const [complaint, setComplaint] = useState<string>();
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const board = parseRealBoard(text, {}, rules);
    if (!board.ok) setComplaint(board.message);
    else if (outcome(board.value.position) !== "playing") setComplaint(t`This board has no moves left.`);
    else play(board.value.position, board.value.faceDown ? 0 : undefined);
  };
  return (
    <Dialog title={t`Paste a board`} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <label className="small soft" htmlFor={field}>
          {t`Paste a board from PySolFC, black-hole-solver, Solvitaire or Underpar. If a new deal has no stock, you enter each card when you draw it.`}
        </label>
        <textarea
          id={field}
          className="input board-text"
          rows={9}
          placeholder={EXAMPLE}
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Complaint>{complaint}</Complaint>
        <Button kind="primary" submit>{t`Play this board`}</Button>
      </form>
    </Dialog>
  );
}
