import { expose } from "comlink";
import { hint, reviewStep, type Sight } from "../../golf/caddie/index.js";

const api = { hint: (sight: Sight) => hint(sight), reviewStep };
export type Caddie = typeof api;
expose(api);
