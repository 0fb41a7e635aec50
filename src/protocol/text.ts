// Text that people type. It is apart from name.ts, whose count of characters needs large tables.

/** Characters that show nothing: spaces, joiners and fillers, and the blanks of Braille, of music and of an embedded object. */
export const BLANK = /[\s\p{Default_Ignorable_Code_Point}\u2800\u{1d159}\ufffc]/gu;
const INK = /[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]/u;

export const isBlank = (text: string): boolean => !INK.test(text.replace(BLANK, ""));

/** Text on one line, with nothing that reorders the text around it. */
export const oneLine = (text: string): string =>
  text
    .normalize()
    .replace(/(?!\s)[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "")
    .replace(/\s+/g, " ");
