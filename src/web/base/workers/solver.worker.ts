import { expose } from "comlink";
import { solve } from "../../../golf/solver/index.js";
import { dailyDeal, firstWinnable, lastWinnable } from "../../../golf/winnable.js";

const api = { solve, dailyDeal, firstWinnable, lastWinnable };
export type Solver = typeof api;
expose(api);
