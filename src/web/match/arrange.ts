// Where the seats lie. The rivals sit in a horseshoe, clockwise, round the near seat at the bottom.
// Every horseshoe is tried with every size of card, and the one with the largest cards wins. All lengths are pixels.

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
export interface Look extends Size {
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
  readonly near: Look & Box;
  /** Clockwise from the near seat's left. */
  readonly rivals: readonly (Look & Box)[];
  readonly commons: Commons & Box;
  /** It needs more room than it was given. */
  readonly cramped?: boolean;
}

// These are also in seat.css and board.css: in cards' widths, then in the text's size.
const TALL = 1.34;
const BETWEEN_CARDS = 0.07;
const PILE_PITCH = 1.18;
const PADDING = 0.35;
const LABEL = 1.55;
/** A brief plate leaves out the latest turn. */
const PLATES = {
  line: { width: 23, height: 1.6 },
  wide: { width: 13, height: 2.8 },
  narrow: { width: 8.2, height: 3.9 },
  brief: { width: 7, height: 2.7 },
} as const;

const SQUAT = 1.15;
/** Below these, a card cannot be read or hit. */
const SMALLEST = { near: 44, commons: 32, pile: 34, rival: 19, text: 12 };

const span = (count: number, each: number): number => count * each + (count - 1) * BETWEEN_CARDS;

/** A large table has room to breathe: between its parts, and round its edge. */
const gapOf = ({ width, height }: Size): number => Math.max(4, (Math.min(width, height) - 300) / 18);

function best<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>((a, b) => (a && worth(a) >= worth(b) ? a : b), undefined);
}

/** With too little room, the rivals' layouts are put away first, and only then is the text made smaller. */
export function arrange(needs: Needs): Arrangement {
  const roomy = Math.min(needs.width, needs.height) / 44;
  for (let text = Math.max(0.8 * needs.rem, Math.min(roomy, 1.25 * needs.rem)); text >= SMALLEST.text; text *= 0.92) {
    const found = (!needs.largeCards && search(needs, text, false)) || search(needs, text, true);
    if (found) return found;
  }
  // Lay it out for a larger table, rather than not at all.
  const larger = { ...needs, rem: Math.max(needs.rem, 16), width: needs.width + 4, height: needs.height + 16 };
  return { ...arrange(larger), cramped: true };
}

function search(needs: Needs, text: number, folded: boolean): Arrangement | undefined {
  const found: (Arrangement & { shape: Shape })[] = [];
  const largest = Math.max(104, Math.min(needs.width, needs.height) / 5.6, 3.5 * text);
  // Large text is no help beside small cards.
  for (let card = Math.max(SMALLEST.near, Math.round(2.7 * text)); card <= largest; card += Math.round(card / 22)) {
    const near = nearLook(needs, text, card);
    for (const shape of shapes(needs)) {
      const cells = cellsOf(needs, shape, near, text);
      const commons = cells && fitCommons(needs, cells.commons, card, text);
      const rival = cells && fitRival(needs, smallest(cells.rivals), card, text, folded);
      if (!cells || !commons || !rival || (folded && commons.card < (needs.largeCards ? 0.8 : 0.7) * card)) continue;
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
  const symmetry = shape.commons === "above" ? 0.0075 : shape.commons === "seated" ? 0 : 0.0035;
  return symmetry - 1.5 / near.card - (rival.card && 1 / legibility(rival)) - 0.35 / commons.card;
}

const legibility = ({ card, plate }: Look): number => (card || 1) * (plate === "brief" ? 0.82 : 1);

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
  near: Look,
  text: number,
): { near: Box; commons: Box; rivals: Box[] } | undefined {
  const { width, height, rivals, commons: piles, leftHanded } = needs;
  const gap = gapOf(needs);
  const pile = 0.86 * near.card;
  const beside = typeof commons === "number" ? commons * PILE_PITCH * pile + gap : 0;
  const above = commons === "above" ? TALL * pile + LABEL * labelSize(pile, text) + gap : 0;
  const wide = Math.max(near.width + gap + beside, above && Math.min(piles * PILE_PITCH * pile + gap, width));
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

function nearLook({ rows, columns }: Needs, text: number, card: number): Look {
  const padding = 2 * PADDING * text;
  return {
    card,
    tall: TALL,
    pile: 0,
    form: "over",
    plate: "line",
    width: Math.max(card * span(columns, 1), PLATES.wide.width * text) + padding,
    height: card * span(rows, TALL) + PLATES.line.height * text + padding,
  };
}

const labelSize = (card: number, text: number): number => Math.min(text, Math.max(SMALLEST.text, 0.27 * card));

function fitCommons(needs: Needs, cell: Size, near: number, text: number): Commons | undefined {
  const { commons } = needs;
  const gap = gapOf(needs);
  const label = labelSize(0.86 * near, text);
  const grids = [commons, 2, 1].map((across) => {
    const down = Math.ceil(commons / across);
    const [width, height] = [cell.width - gap, cell.height - gap];
    const card = Math.floor(Math.min(0.9 * near, width / across / PILE_PITCH, (height / down - LABEL * label) / TALL));
    return { card, across, label, width: across * PILE_PITCH * card, height: down * (TALL * card + LABEL * label) };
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

function fitRival(needs: Needs, cell: Size, near: number, text: number, folded: boolean): Look | undefined {
  const { rows, columns, piles, largeCards } = needs;
  const gap = gapOf(needs);
  const padding = 2 * PADDING * text;
  const [width, height] = [cell.width - gap - padding, cell.height - gap - padding];
  const pile = piles ? Math.round(largeCards ? 0.86 * near : Math.max(SMALLEST.pile, 0.58 * near)) : 0;
  const heap = { width: pile && pile + PADDING * text, height: pile * TALL };

  const looks = FORMS.flatMap(([form, plate]): Look[] => {
    const words = { width: PLATES[plate].width * text, height: PLATES[plate].height * text };
    // What the plate and the pile take: in all, and from beside and above the layout.
    const least =
      form === "pile-aside"
        ? { width: words.width, height: words.height + heap.height }
        : { width: words.width + heap.width, height: Math.max(words.height, heap.height) };
    if (least.width > width || least.height > height || (folded && form !== "over")) return [];
    const beside = { over: 0, "pile-aside": heap.width, "plate-aside": least.width + text }[form];
    const above = { over: least.height + (pile && 2), "pile-aside": words.height, "plate-aside": 0 }[form];

    const most = Math.min((width - beside) / span(columns, 1), (height - above) / span(rows, SQUAT));
    const card = folded ? 0 : Math.floor(Math.min(most, (piles ? 0.68 : 0.8) * near));
    if (!folded && card < SMALLEST.rival * Math.max(1, needs.rem / 16)) return [];
    const tall = card && Math.min(TALL, ((height - above) / card - span(rows, 0)) / rows);
    return [
      {
        ...{ card, tall, pile, form, plate },
        portrait: form === "plate-aside" && card * span(rows, tall) > 9 * text,
        // A plate is the better for a little more room than it needs.
        width: padding + Math.max(beside + card * span(columns, 1), Math.min(width, least.width + 2 * text)),
        height: padding + Math.max(above + card * span(rows, tall), least.height),
      },
    ];
  });
  return best(looks, legibility);
}
