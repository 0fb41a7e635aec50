import { expose } from "comlink";
import { hint, reviewStep } from "../../golf/caddie/index.js";

const api = { hint, reviewStep };
export type Caddie = typeof api;
expose(api);
