/** What the computers at a table are called: one for each seat there can be. */
export const COMPUTER_NAMES = ["Birdie", "Bogey", "Mulligan", "Divot", "Niblick", "Sandy"] as const;
