/** A game's identity on every device. `crypto.randomUUID` is missing on plain http://. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36).padStart(7, "0")).join("");
