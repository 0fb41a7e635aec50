// Where the seats lie. The rivals sit in a horseshoe, clockwise, round the near seat at the bottom.
// Every horseshoe is tried with every size of card, and the one with the largest cards wins. All lengths are pixels.

import { CARD, PLATES, TEXT } from "./sizes.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly left: number;
  readonly top: number;
}

/** What is to be laid out, and the room that it has. */
export interface Needs extends Size {
  readonly rem: number;
  readonly rivals: number;
  readonly rows: number;
  readonly columns: number;
  /** Whether each rival has a pile. */
  readonly piles: boolean;
  /** How many piles lie in the middle. */
  readonly commons: number;
  /** The setting: rivals' layouts are shown only on request. */
  readonly largeCards: boolean;
  readonly leftHanded: boolean;
}

/** How a seat is drawn: the width of its cards and its pile, and where its plate of words goes. */
export interface SeatShape extends Size {
  /** 0 if the layout is not shown. */
  readonly card: number;
  /** A card's height over its width. */
  readonly tall: number;
  readonly pile: number;
  readonly form: "over" | "pile-aside" | "plate-aside";
  readonly plate: keyof typeof PLATES;
  /** The plate has room for a large face. */
  readonly portrait?: boolean;
}

interface Commons extends Size {
  readonly card: number;
  readonly across: number;
  readonly label: number;
}

export interface Arrangement {
  /** The size of the plates' text. */
  readonly text: number;
  readonly near: SeatShape & Box;
  /** Clockwise from the near seat's left. */
  readonly rivals: readonly (SeatShape & Box)[];
  readonly commons: Commons & Box;
  /** It needs more room than it was given. */
  readonly cramped?: boolean;
}

/** Below these widths a card cannot be read or hit, and below this size text cannot be read. */
const SMALLEST = { near: 44, commons: 32, pile: 34, rival: 19, text: 12 };

/** The size of the plates' text: between these shares of the reader's own size, and larger on a larger table. */
const TEXT_SIZE = { least: 0.8, most: 1.25, shareOfTable: 1 / 44, step: 0.92 };
/** The text that a browser has unless its reader asks for larger. */
const USUAL_REM = 16;

/** The widths to try for the near seat's cards, each a little more than the last. */
const NEAR_CARD = {
  /** Large text is no help beside small cards, so these two are in sizes of the text. */
  leastInText: 2.7,
  mostInText: 3.5,
  /** A large table, or large text, may have wider cards than this. */
  most: 104,
  mostOfTable: 1 / 5.6,
  step: 1 / 22,
};

/** The other cards' widths, as shares of the near seat's. */
const SHARE = {
  /** The room that is kept for a shared pile, and the most that one grows to. */
  commons: 0.86,
  mostCommons: 0.9,
  /** Putting the rivals' layouts away must leave the shared piles this large. */
  foldedCommons: 0.7,
  largeCommons: 0.8,
  rivalPile: 0.58,
  /** A rival's cards stay smaller than the near seat's, and more so beside a pile. */
  mostRival: 0.8,
  mostRivalWithPile: 0.68,
  /** The text under a shared pile, as a share of that pile's width. */
  label: 0.27,
};

/** How much each thing counts in the choice between tables. They were set by looking at the results. */
const WEIGHT = {
  near: 1.5,
  rival: 1,
  commons: 0.35,
  /** A table is best balanced with the shared piles above the near seat, and worst with them in a rival's place. */
  commonsAbove: 0.0075,
  commonsBeside: 0.0035,
  /** A plate that leaves out the latest turn is as bad as cards of this share of the width. */
  briefPlate: 0.82,
};

/** The space between parts grows by `growth` for each pixel that the table's shorter side has over `from`. */
const GAP = { least: 4, from: 300, growth: 1 / 18 };
/** In pixels, between a rival's pile and the layout under it. */
const UNDER_PILE = 2;
/** In sizes of the text: a plate is this much wider than it must be if there is room, and this height fits a large face. */
const SPARE_WIDTH = 2;
const PORTRAIT_HEIGHT = 9;
/** What is added at each try to a room that is too small for any table. */
const STRETCH = { width: 4, height: 16 };

/** The length of a row or a column of cards, in widths of a card. */
const span = (count: number, each: number): number => count * each + (count - 1) * CARD.gap;

/** A large table has room to breathe: between its parts, and round its edge. */
const gapOf = ({ width, height }: Size): number =>
  Math.max(GAP.least, (Math.min(width, height) - GAP.from) * GAP.growth);

function best<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>((a, b) => (a && worth(a) >= worth(b) ? a : b), undefined);
}

/** With too little room, the rivals' layouts are put away first, and only then is the text made smaller. */
export function arrange(needs: Needs): Arrangement {
  const roomy = Math.min(needs.width, needs.height) * TEXT_SIZE.shareOfTable;
  const largest = Math.max(TEXT_SIZE.least * needs.rem, Math.min(roomy, TEXT_SIZE.most * needs.rem));
  for (let text = largest; text >= SMALLEST.text; text *= TEXT_SIZE.step) {
    const found = (!needs.largeCards && search(needs, text, false)) || search(needs, text, true);
    if (found) return found;
  }
  // Lay it out for a larger table, rather than not at all.
  const larger = {
    ...needs,
    rem: Math.max(needs.rem, USUAL_REM),
    width: needs.width + STRETCH.width,
    height: needs.height + STRETCH.height,
  };
  return { ...arrange(larger), cramped: true };
}

/** The best table with text of this size. If it is `folded`, the rivals' layouts are put away. */
function search(needs: Needs, text: number, folded: boolean): Arrangement | undefined {
  const found: (Arrangement & { shape: Shape })[] = [];
  const largest = Math.max(
    NEAR_CARD.most,
    Math.min(needs.width, needs.height) * NEAR_CARD.mostOfTable,
    NEAR_CARD.mostInText * text,
  );
  const least = Math.max(SMALLEST.near, Math.round(NEAR_CARD.leastInText * text));
  const leastCommons = !folded ? 0 : needs.largeCards ? SHARE.largeCommons : SHARE.foldedCommons;
  for (let card = least; card <= largest; card += Math.round(card * NEAR_CARD.step)) {
    const near = nearShape(needs, text, card);
    for (const shape of shapes(needs)) {
      const cells = cellsOf(needs, shape, near, text);
      const commons = cells && fitCommons(needs, cells.commons, card, text);
      const rival = cells && fitRival(needs, smallest(cells.rivals), card, text, folded);
      if (!cells || !commons || !rival || commons.card < leastCommons * card) continue;
      found.push({
        shape,
        text,
        near: centred(near, cells.near),
        commons: centred(commons, cells.commons),
        rivals: cells.rivals.map((cell) => centred(rival, cell)),
      });
    }
  }
  return best(found, merit);
}

/** It goes by the reciprocals of the cards' widths, so the smallest count most, and once all are large, symmetry does. */
function merit({ shape, near, rivals: [rival], commons }: Arrangement & { shape: Shape }): number {
  const symmetry =
    shape.commons === "above" ? WEIGHT.commonsAbove : shape.commons === "seated" ? 0 : WEIGHT.commonsBeside;
  return (
    symmetry -
    WEIGHT.near / near.card -
    (rival.card && WEIGHT.rival / legibility(rival)) -
    WEIGHT.commons / commons.card
  );
}

const legibility = ({ card, plate }: SeatShape): number => (card || 1) * (plate === "brief" ? WEIGHT.briefPlate : 1);

interface Shape {
  /** Rows of two, one on each side. The rest of the horseshoe is its top row. */
  readonly pairs: number;
  /** Whether those rows lie on either side of the near seat, rather than above it. */
  readonly flanking: boolean;
  /** The common piles lie above the near seat, have a place in the horseshoe, or lie beside it, so many across. */
  readonly commons: "above" | "seated" | number;
}

const shapes = ({ rivals, commons: across }: Needs): Shape[] =>
  (["above", "seated", 1, 2, across] as const).flatMap((commons) =>
    [0, 1, 2, 3]
      .filter((pairs) => 2 * pairs <= rivals + Number(commons === "seated") && (pairs > 0 || commons !== "seated"))
      .flatMap((pairs) => [false, true].map((flanking) => ({ pairs, flanking, commons }))),
  );

/** The room that a shape gives to each part, if the near seat fits at all. */
function cellsOf(
  needs: Needs,
  { pairs, flanking, commons }: Shape,
  near: SeatShape,
  text: number,
): { near: Box; commons: Box; rivals: Box[] } | undefined {
  const { width, height, rivals, commons: piles, leftHanded } = needs;
  const gap = gapOf(needs);
  const pile = SHARE.commons * near.card;
  const beside = typeof commons === "number" ? commons * CARD.pilePitch * pile + gap : 0;
  const above = commons === "above" ? CARD.height * pile + TEXT.label * labelSize(pile, text) + gap : 0;
  const wide = Math.max(near.width + gap + beside, above && Math.min(piles * CARD.pilePitch * pile + gap, width));
  const high = near.height + above + gap;
  if (wide > width || high > height) return undefined;

  const onTop = rivals + Number(commons === "seated") - 2 * pairs;
  const [side, foot] = [(width - wide) / 2, flanking && onTop === 0 ? (height + high) / 2 : height];
  const roof = flanking ? height - high : onTop && (height - high) / (pairs + 1);
  // A single seat at the top leaves the sides their whole height.
  const between = flanking && onTop < 2;
  const [from, to] = [between ? 0 : roof, flanking ? height : height - high];
  const arm = (left: number, width: number): Box[] =>
    Array.from({ length: pairs }, (_, row) => ({
      left,
      top: from + (row * (to - from)) / pairs,
      width,
      height: (to - from) / pairs,
    }));
  const armWidth = flanking ? side : width / 2;
  const topWidth = (between ? wide : width) / onTop;
  const horseshoe = [
    ...arm(0, armWidth).reverse(),
    ...Array.from({ length: onTop }, (_, i) => ({
      left: (between ? side : 0) + i * topWidth,
      top: 0,
      width: topWidth,
      height: roof,
    })),
    ...arm(width - armWidth, armWidth),
  ];

  // The deck is the most tapped, so it lies under the thumb.
  const row = { top: foot - near.height - gap, height: near.height + gap };
  return {
    near: { ...row, left: side + (leftHanded ? beside : 0), width: wide - beside },
    commons:
      commons === "seated"
        ? horseshoe.splice(leftHanded ? 0 : -1, 1)[0]
        : commons === "above"
          ? { left: side, top: foot - high, width: wide, height: above }
          : { ...row, left: side + (leftHanded ? 0 : near.width + gap), width: beside },
    rivals: horseshoe,
  };
}

const smallest = (cells: readonly Size[]): Size => ({
  width: Math.min(...cells.map(({ width }) => width)),
  height: Math.min(...cells.map(({ height }) => height)),
});

const centred = <Part extends Size>(part: Part, cell: Box): Part & Box => ({
  ...part,
  left: Math.round(cell.left + (cell.width - part.width) / 2),
  top: Math.round(cell.top + (cell.height - part.height) / 2),
});

function nearShape({ rows, columns }: Needs, text: number, card: number): SeatShape {
  const padding = 2 * TEXT.padding * text;
  return {
    card,
    tall: CARD.height,
    pile: 0,
    form: "over",
    plate: "line",
    width: Math.max(card * span(columns, 1), PLATES.wide.width * text) + padding,
    height: card * span(rows, CARD.height) + PLATES.line.height * text + padding,
  };
}

const labelSize = (card: number, text: number): number => Math.min(text, Math.max(SMALLEST.text, SHARE.label * card));

function fitCommons(needs: Needs, cell: Size, near: number, text: number): Commons | undefined {
  const { commons } = needs;
  const gap = gapOf(needs);
  const label = labelSize(SHARE.commons * near, text);
  const grids = [commons, 2, 1].map((across) => {
    const down = Math.ceil(commons / across);
    const [width, height] = [cell.width - gap, cell.height - gap];
    const card = Math.floor(
      Math.min(
        SHARE.mostCommons * near,
        width / across / CARD.pilePitch,
        (height / down - TEXT.label * label) / CARD.height,
      ),
    );
    return {
      card,
      across,
      label,
      width: across * CARD.pilePitch * card,
      height: down * (CARD.height * card + TEXT.label * label),
    };
  });
  return best(
    grids.filter(({ card }) => card >= SMALLEST.commons),
    ({ card }) => card,
  );
}

/** Of two that give the same cards, the earlier is taken. */
const FORMS = [
  ["pile-aside", "wide"],
  ["pile-aside", "narrow"],
  ["over", "wide"],
  ["over", "narrow"],
  ["plate-aside", "narrow"],
  ["pile-aside", "line"],
  ["over", "brief"],
] as const;

function fitRival(needs: Needs, cell: Size, near: number, text: number, folded: boolean): SeatShape | undefined {
  const { rows, columns, piles, largeCards } = needs;
  const gap = gapOf(needs);
  const padding = 2 * TEXT.padding * text;
  const [width, height] = [cell.width - gap - padding, cell.height - gap - padding];
  const pile = piles
    ? Math.round(largeCards ? SHARE.commons * near : Math.max(SMALLEST.pile, SHARE.rivalPile * near))
    : 0;
  const heap = { width: pile && pile + TEXT.padding * text, height: pile * CARD.height };

  const shapes = FORMS.flatMap(([form, plate]): SeatShape[] => {
    const words = { width: PLATES[plate].width * text, height: PLATES[plate].height * text };
    // What the plate and the pile take: in all, and from beside and above the layout.
    const least =
      form === "pile-aside"
        ? { width: words.width, height: words.height + heap.height }
        : { width: words.width + heap.width, height: Math.max(words.height, heap.height) };
    if (least.width > width || least.height > height || (folded && form !== "over")) return [];
    const beside = { over: 0, "pile-aside": heap.width, "plate-aside": least.width + text }[form];
    const above = { over: least.height + (pile && UNDER_PILE), "pile-aside": words.height, "plate-aside": 0 }[form];

    const most = Math.min((width - beside) / span(columns, 1), (height - above) / span(rows, CARD.leastHeight));
    const card = folded ? 0 : Math.floor(Math.min(most, (piles ? SHARE.mostRivalWithPile : SHARE.mostRival) * near));
    if (!folded && card < SMALLEST.rival * Math.max(1, needs.rem / USUAL_REM)) return [];
    const tall = card && Math.min(CARD.height, ((height - above) / card - span(rows, 0)) / rows);
    return [
      {
        ...{ card, tall, pile, form, plate },
        portrait: form === "plate-aside" && card * span(rows, tall) > PORTRAIT_HEIGHT * text,
        width: padding + Math.max(beside + card * span(columns, 1), Math.min(width, least.width + SPARE_WIDTH * text)),
        height: padding + Math.max(above + card * span(rows, tall), least.height),
      },
    ];
  });
  return best(shapes, legibility);
}
