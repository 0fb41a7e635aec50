const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a row from 0 to 9, and some of those rows follow one another. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) as number;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return before % 10;
}

/** A typed number with the digits 0 to 9, whatever script it was typed in, and without marks of direction. */
export const plainDigits = (text: string): string =>
  text
    .replace(/\p{Nd}/gu, (digit) => String(digitValue(digit)))
    .replace(/\p{Bidi_Control}/gu, "")
    .normalize("NFKC");
