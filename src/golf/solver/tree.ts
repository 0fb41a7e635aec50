import { ACE, KING } from "../../cards/card.js";
import { EMPTY } from "../presets.js";
import { COLUMN_HEIGHT, COLUMNS, ranksThatFit } from "../rules.js";
import { type Watch, ZERO_MARGIN } from "./surplus.js";
import { ColumnSum, type Game, STRIDES, TABLEAUX } from "./tableau.js";

// The search trees of the bidirectional search, and the loops that grow them. One tree grows forwards from the start,
// playing cards. One grows backwards from the end, putting them back. A beam is a narrow copy of the first.
//
// A node is a tableau, and the rank of the card that was just moved:
//
//     | 23   20 | 19          0 |
//     |  rank   |    tableau    |
//
// Whatever is known of each column takes four bits, so that one operation serves all seven. A word of `cards` has the
// rank that each column would move next, or 0. A word of `visited` says what the trees have done with one tableau:
//
//     | 31   28 | 27     24 |     | 3       0 |
//     | stopped | column 7  | ... | column 1  |      in each four bits:  forward, backward, beam, unused
//
// A column's bit says that the tree has moved its card from there, and a `stopped` bit that it has ended a run there.
// No move is made twice. That is safe because a tree takes the stock in order: it had at least as much stock in hand
// the first time, and spare stock can always be drawn past.
//
// This is the solver's hot code. Its oddities buy much of the solver's speed, so run `bench:solver` if you change one:
// - Everything is written, and kept by adding 0 or 1 to a length, since no branch here could be predicted.
//   For the same reason a node's moves wait in a queue, which holds only the nodes that have any.
// - The arrays are constants of one closure, and each loop is a function of its own. V8 then compiles their addresses in.
// - `| 0` spares a check for overflow, and an imported constant is copied, since an import is looked up at every use.

/** No node. */
export const NONE = -1;

/** A tree is named by its lane: how far its bit is from the top of each four. */
const FORWARD = 0;
const BACKWARD = 1;
const BEAM = 2;

const EACH_COLUMN = 0x1111111;
const TOP_BITS = 0x8888888;
const LOW_BITS = 0x7777777;
const STOPPED = 1 << 31;
const NOT_BEAM = ~((STOPPED | TOP_BITS) >>> BEAM);
const RANK_SHIFT = 20;
const TABLEAU_BITS = (1 << RANK_SHIFT) - 1;
const NO_RANK = 15;
const GUARDS = ZERO_MARGIN;

/** A move is made once in each direction at most. Only the pages that a search touches take up real memory. */
const MAX_MOVES = COLUMNS * COLUMN_HEIGHT * (COLUMN_HEIGHT + 1) ** (COLUMNS - 1);
const MAX_NODES = TABLEAUX + 2 * MAX_MOVES;

/** A table by rank or by column has this much room for each direction. */
const ROOM = 16;

/** The tableaux at which a tree can stop between two runs, after the cards of the stock that it has taken so far. */
export interface Frontier {
  readonly lane: number;
  /** Its nodes are `stops[start]` up to `stops[end]`. */
  readonly start: number;
  end: number;
  /** What is added to a tableau's own margin: mostly, that of the stock which this tree has not taken yet. */
  offset: number;
}

const BEAM_START = BEAM * TABLEAUX;

const frontier = (lane: number): Frontier => ({ lane, start: lane * TABLEAUX, end: lane * TABLEAUX, offset: 0 });

/** As `ColumnSum.of`. */
const sumOf = (sums: Int32Array, tableau: number): number =>
  (sums[tableau & 255] + sums[256 + ((tableau >> 8) & 255)] + sums[512 + (tableau >> 16)]) | 0;

/** 0 if a margin holds, and else some other number. */
const deficit = (margin: number): number => ~margin & GUARDS;

/** Sets the top bit of each four that are not all zero. */
const nonZero = (columns: number): number => ((columns & LOW_BITS) + LOW_BITS) | columns;

/** The columns whose card has one of two ranks, each of which is repeated for every column. */
const matching = (cards: number, one: number, other: number): number =>
  ~(nonZero(cards ^ one) & nonZero(cards ^ other));

export function createTrees() {
  const nodes = new Int32Array(MAX_NODES);
  const parents = new Int32Array(MAX_NODES);
  const visited = new Int32Array(TABLEAUX);
  const stops = new Int32Array(3 * TABLEAUX);
  const [forward, backward, beam] = [FORWARD, BACKWARD, BEAM].map(frontier);
  /** How many nodes there are, and the first of the backward stops that has had no runs taken back. */
  const counts = { nodes: 0, expanded: 0 };

  // The moves that wait to be made: a word of `cards` with the others cleared, their node, and its margin.
  const queuedCards = new Int32Array(MAX_MOVES + 1);
  const queuedNodes = new Int32Array(MAX_MOVES + 1);
  const queuedMargins = new Int32Array(MAX_MOVES + 1);

  // Backwards, a run begins with any card, and then waits for a card of the stock that it can have been played on.
  // These are linked lists of the nodes that wait, one for each rank.
  const waiting = new Int32Array(2 * ROOM);
  const nextWaiting = new Int32Array(MAX_NODES);

  const [toPlay, toPutBack, ownMargin] = [new ColumnSum(), new ColumnSum(), new ColumnSum()];
  const playable = toPlay.sums;
  const returnable = toPutBack.sums;
  const margins = ownMargin.sums;
  // For each direction: what a move in each column adds to a tableau, what a card of each rank adds to its margin,
  // and the two ranks that can be moved after each rank.
  const strides = new Int32Array(2 * ROOM);
  const gains = new Int32Array(2 * ROOM);
  const followers = new Int32Array(2 * ROOM);
  const otherFollowers = new Int32Array(2 * ROOM);
  strides.set(STRIDES.map((stride) => -stride));
  strides.set(STRIDES, ROOM);
  let rules: Game["rules"] | undefined;

  function loadGame(game: Game): void {
    toPlay.fill(game.columns, (ranks, height, column) => (height > 0 ? ranks[height - 1] << (4 * column) : 0));
    toPutBack.fill(game.columns, (ranks, height, column) =>
      height < ranks.length ? ranks[height] << (4 * column) : 0,
    );
    if (rules === game.rules) return;
    rules = game.rules;
    const none = NO_RANK * EACH_COLUMN;
    followers.fill(none);
    otherFollowers.fill(none);
    const follow = (last: number, rank: number): void => {
      (followers[last] === none ? followers : otherFollowers)[last] = rank * EACH_COLUMN;
    };
    for (let top = ACE; top <= KING; top++) {
      for (const rank of ranksThatFit(rules, top)) {
        follow(top, rank);
        follow(ROOM + rank, top);
      }
    }
  }

  /** Empties the trees, for a new search of the game that is loaded. */
  function reset({ columns }: Game, { needs, takes }: Watch): void {
    forget(0, 0);
    waiting.fill(NONE);
    forward.end = forward.start;
    backward.end = backward.start;
    counts.expanded = backward.start;
    ownMargin.fill(columns, (ranks, height) => {
      let sum = 0;
      for (let i = 0; i < height; i++) sum += takes[ranks[i]] - needs[ranks[i]];
      return sum;
    });
    // A card that is played needs nothing more, and one that is put back takes nothing more.
    for (let rank = ACE; rank <= KING; rank++) {
      gains[rank] = needs[rank];
      gains[ROOM + rank] = -takes[rank];
    }
  }

  /** Drops the nodes from `first` on, and all but the `kept` bits of their tableaux. Few are set, so few are cleared. */
  function forget(first: number, kept: number): void {
    const size = counts.nodes;
    counts.nodes = first;
    for (let node = first; node < size; node++) visited[nodes[node] & TABLEAU_BITS] &= kept;
  }

  const tableauAt = (stop: number): number => nodes[stops[stop]] & TABLEAU_BITS;

  /** Forwards, the cards that count are those in the columns. Backwards, they are those not yet put back. */
  const marginOf = ({ lane, offset }: Frontier, tableau: number): number =>
    (lane === BACKWARD ? offset - sumOf(margins, tableau) : offset + sumOf(margins, tableau)) | 0;

  function addRoot(frontier: Frontier, tableau: number): void {
    if (deficit(marginOf(frontier, tableau)) !== 0) return;
    visited[tableau] |= STOPPED >>> frontier.lane;
    nodes[counts.nodes] = tableau;
    parents[counts.nodes] = NONE;
    stops[frontier.end++] = counts.nodes++;
  }

  /** Queues the moves of some `columns`, each given by its top bit, and gives the queue's new length. */
  function enqueue(length: number, node: number, cards: number, columns: number, margin: number): number {
    const moves = cards & ((columns << 1) - (columns >> 3));
    queuedCards[length] = moves;
    queuedNodes[length] = node;
    queuedMargins[length] = margin;
    return (length + (-moves >>> 31)) | 0;
  }

  /** Adds a node for each queued move that the margin allows. `room` is where the direction's tables start. */
  function makeMoves(queued: number, room: number): void {
    let size = counts.nodes | 0;
    for (let i = 0; i < queued; i++) {
      const parent = queuedNodes[i];
      const margin = queuedMargins[i];
      const tableau = nodes[parent] & TABLEAU_BITS;
      let cards = queuedCards[i];
      do {
        const bit = (31 - Math.clz32(cards)) & 28;
        const rank = cards >> bit;
        cards ^= rank << bit;
        nodes[size] = (tableau + strides[room | (bit >> 2)]) | (rank << RANK_SHIFT);
        parents[size] = parent;
        size = (size + +(deficit(margin + gains[room | rank]) === 0)) | 0;
      } while (cards !== 0);
    }
    counts.nodes = size;
  }

  /** Queues the plays on a card that is drawn, and drops the stops whose margin no longer holds. */
  function startRuns(frontier: Frontier, card: number): number {
    const lane = frontier.lane | 0;
    const offset = frontier.offset | 0;
    const end = frontier.end | 0;
    const one = followers[card];
    const other = otherFollowers[card];
    const any = card === EMPTY ? TOP_BITS : 0;
    let kept = frontier.start | 0;
    let queued = 0;
    for (let stop = kept; stop < end; stop++) {
      const node = stops[stop];
      const tableau = nodes[node] & TABLEAU_BITS;
      const cards = sumOf(playable, tableau);
      const margin = (offset + sumOf(margins, tableau)) | 0;
      const done = visited[tableau];
      const columns = (matching(cards, one, other) | any) & ~(done | (done << lane)) & TOP_BITS;
      visited[tableau] = done | (columns >> lane);
      queued = enqueue(queued, node, cards, columns, margin);
      stops[kept] = node;
      kept = (kept + +(deficit(margin) === 0)) | 0;
    }
    frontier.end = kept;
    return queued;
  }

  /**
   * Queues the plays that follow each node from `first` on, and makes each a stop, since a run may end after any card.
   * Gives the queue's length, or `~node` for a node at which the backward tree has stopped.
   */
  function continueRuns(frontier: Frontier, first: number): number {
    const lane = frontier.lane | 0;
    const offset = frontier.offset | 0;
    const size = counts.nodes | 0;
    const stopped = (STOPPED >>> lane) | 0;
    let end = frontier.end | 0;
    let queued = 0;
    for (let node = first | 0; node < size; node++) {
      const packed = nodes[node];
      const tableau = packed & TABLEAU_BITS;
      const rank = packed >> RANK_SHIFT;
      const done = visited[tableau];
      if (done & (STOPPED >>> BACKWARD)) return ~node;
      const cards = sumOf(playable, tableau);
      const margin = (offset + sumOf(margins, tableau)) | 0;
      const columns = matching(cards, followers[rank], otherFollowers[rank]) & ~(done | (done << lane)) & TOP_BITS;
      visited[tableau] = done | (columns >> lane) | stopped;
      queued = enqueue(queued, node, cards, columns, margin);
      stops[end] = node;
      end = (end + +((deficit(margin) | (done & stopped)) === 0)) | 0;
    }
    frontier.end = end;
    return queued;
  }

  /** Plays every run on one more card of the stock, which `takes` some margin. Gives a node at which the trees meet. */
  function stepForward(frontier: Frontier, card: number, takes: number): number {
    frontier.offset = (frontier.offset - takes) | 0;
    let queued = startRuns(frontier, card);
    while (queued > 0) {
      const first = counts.nodes;
      makeMoves(queued, 0);
      queued = continueRuns(frontier, first);
    }
    return queued < 0 ? ~queued : NONE;
  }

  /** Queues the last card of a run, which may be any, at each stop that is new. */
  function endRuns(): number {
    const offset = backward.offset | 0;
    const end = backward.end | 0;
    const first = counts.expanded | 0;
    counts.expanded = end;
    let queued = 0;
    for (let stop = first; stop < end; stop++) {
      const node = stops[stop];
      const tableau = nodes[node] & TABLEAU_BITS;
      const done = visited[tableau];
      const columns = ~(done << BACKWARD) & TOP_BITS;
      visited[tableau] = done | (columns >> BACKWARD);
      queued = enqueue(queued, node, sumOf(returnable, tableau), columns, (offset - sumOf(margins, tableau)) | 0);
    }
    return queued;
  }

  /** Queues the cards that can have come before each node from `first` on, and sets each to wait for the stock. */
  function retraceRuns(first: number): number {
    const offset = backward.offset | 0;
    const size = counts.nodes | 0;
    let queued = 0;
    for (let node = first | 0; node < size; node++) {
      const packed = nodes[node];
      const tableau = packed & TABLEAU_BITS;
      const rank = (packed >> RANK_SHIFT) | ROOM;
      const done = visited[tableau];
      const cards = sumOf(returnable, tableau);
      const columns = matching(cards, followers[rank], otherFollowers[rank]) & ~(done << BACKWARD) & TOP_BITS;
      visited[tableau] = done | (columns >> BACKWARD);
      queued = enqueue(queued, node, cards, columns, (offset - sumOf(margins, tableau)) | 0);
      nextWaiting[node] = waiting[rank];
      waiting[rank] = node;
    }
    return queued;
  }

  /** Makes a stop of each run that begins with this rank. Gives a node at which the forward tree has stopped. */
  function beginRuns(rank: number): number {
    const offset = backward.offset | 0;
    const first = waiting[ROOM | rank];
    let end = backward.end | 0;
    waiting[ROOM | rank] = NONE;
    for (let node = first; node >= 0; node = nextWaiting[node]) {
      const tableau = nodes[node] & TABLEAU_BITS;
      const done = visited[tableau];
      if (done & STOPPED) return node;
      visited[tableau] = done | (STOPPED >>> BACKWARD);
      stops[end] = node;
      end = (end + +((deficit(offset - sumOf(margins, tableau)) | (done & (STOPPED >>> BACKWARD))) === 0)) | 0;
    }
    backward.end = end;
    return NONE;
  }

  /** Takes back every run on one more card of the stock, which `takes` some margin. Gives a node at which the trees meet. */
  function stepBackward(card: number, takes: number): number {
    for (let queued = endRuns(); queued > 0; ) {
      const first = counts.nodes;
      makeMoves(queued, ROOM);
      queued = retraceRuns(first);
    }
    backward.offset = (backward.offset - takes) | 0;
    for (let rank = ACE; rank <= KING; rank++) {
      const fits =
        card === EMPTY || followers[card] === rank * EACH_COLUMN || otherFollowers[card] === rank * EACH_COLUMN;
      const node = fits ? beginRuns(rank) : NONE;
      if (node !== NONE) return node;
    }
    return NONE;
  }

  /** The widest margin that any stop has, field by field, which cannot exceed `limit`. It is 0 if none holds. */
  function widestMargin(frontier: Frontier, limit: number): number {
    const start = frontier.start | 0;
    const offset = frontier.offset | 0;
    const flip = frontier.lane === BACKWARD ? -1 : 0;
    let widest = 0;
    for (let stop = frontier.end - 1; stop >= start && widest !== limit; stop--) {
      const margin = (offset + (sumOf(margins, tableauAt(stop)) ^ flip) - flip) | 0;
      // The guard of each field in which this margin is the wider, and then the bits below those guards.
      const wider = (margin - (widest & ~GUARDS)) & GUARDS;
      const fields = (wider - (wider >> 4)) | GUARDS;
      widest ^= (margin ^ widest) & fields & (+(deficit(margin) !== 0) - 1);
    }
    return widest;
  }

  // For each of the beam's stops, its heuristic less the first one's, from 0 to 255; and how many have each cost.
  const costs = new Uint8Array(TABLEAUX);
  const histogram = new Int32Array(256);
  const heuristic = new ColumnSum();
  const estimates = heuristic.sums;

  function countCosts(width: number): void {
    const zero = (sumOf(estimates, tableauAt(BEAM_START)) - 128) | 0;
    for (let i = 0; i < width; i++) {
      const cost = Math.max(0, Math.min(255, (sumOf(estimates, tableauAt((BEAM_START + i) | 0)) - zero) | 0));
      costs[i] = cost;
      histogram[cost] = (histogram[cost] + 1) | 0;
    }
  }

  /** Keeps the stops that cost less than `limit`, and the first `ties` of those that cost just that. */
  function keepCheapest(width: number, limit: number, ties: number): void {
    let kept = BEAM_START;
    for (let i = 0, left = ties | 0; i < width; i++) {
      const cost = costs[i];
      histogram[cost] = 0;
      stops[kept] = stops[(BEAM_START + i) | 0];
      left = (left - +(cost === limit)) | 0;
      kept = (kept + +(cost - +(left >= 0) < limit)) | 0;
    }
    beam.end = kept;
  }

  /** Narrows the beam to its `most` cheapest stops. */
  function narrow(most: number): void {
    const width = beam.end - beam.start;
    if (width <= most) return;
    countCosts(width);
    let limit = 0;
    let ties = most;
    while (histogram[limit] < ties) ties -= histogram[limit++];
    keepCheapest(width, limit, ties);
  }

  /** Starts the beam as a copy of the forward frontier. */
  function startBeam(): void {
    stops.copyWithin(beam.start, forward.start, forward.end);
    beam.end = beam.start + forward.end - forward.start;
    beam.offset = forward.offset;
  }

  function cheapestOfBeam(): number {
    narrow(1);
    return stops[beam.start];
  }

  /** Takes the beam's bits off the tableaux that it visited, and drops its nodes, which are those from `first` on. */
  function forgetBeam(first: number): void {
    forget(first, NOT_BEAM);
    for (let { start: stop, end } = forward; stop < end; stop++) visited[tableauAt(stop)] &= NOT_BEAM;
  }

  /** The tableaux from a node back to its root. */
  function pathFrom(node: number): number[] {
    const tableaux = [];
    for (let at = node; at !== NONE; at = parents[at]) tableaux.push(nodes[at] & TABLEAU_BITS);
    return tableaux;
  }

  /** The node with which a frontier stops at a tableau. */
  function stopAt({ start }: Frontier, tableau: number): number {
    let stop = start;
    while (tableauAt(stop) !== tableau) stop++;
    return stops[stop];
  }

  return {
    forward,
    backward,
    heuristic,
    ownMargin,
    size: (): number => counts.nodes,
    /** How many of the backward tree's stops have had no runs taken back yet. */
    unexpanded: (): number => backward.end - counts.expanded,
    loadGame,
    reset,
    addRoot,
    stepForward,
    stepBackward,
    widestMargin,
    beam,
    startBeam,
    narrow,
    cheapestOfBeam,
    forgetBeam,
    pathFrom,
    stopAt,
  };
}
