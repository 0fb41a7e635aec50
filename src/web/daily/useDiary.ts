import { dailyGames, useArchive } from "../storage/archive.js";
import { byDay, type Diary } from "./days.js";

const diary = (): Promise<Diary> => dailyGames().then(byDay);

/** It is `undefined` until it has been read. */
export const useDiary = (): Diary | undefined => useArchive(diary);
