import { byDay, type Diary } from "../../base/days.js";
import { dailyGames, useArchive } from "../../base/storage/archive.js";

const diary = (): Promise<Diary> => dailyGames().then(byDay);

/** It is `undefined` until it has been read. */
export const useDiary = (): Diary | undefined => useArchive(diary);
