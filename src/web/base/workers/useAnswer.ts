import { useEffect, useState } from "react";

/**
 * A worker's answer about `subject`, or `undefined` until it comes. Nothing is asked about `null`.
 * An answer is kept with its subject, and is given for no other: it cannot be stale, even for one frame.
 */
export function useAnswer<Subject, Answer>(
  subject: Subject | null,
  ask: (subject: Subject, signal: AbortSignal) => Promise<Answer>,
): Answer | undefined {
  const [known, setKnown] = useState<{ subject: Subject; answer: Answer }>();
  useEffect(() => {
    if (subject === null) return;
    const asking = new AbortController();
    ask(subject, asking.signal).then((answer) => setKnown({ subject, answer }));
    return () => asking.abort();
  }, [subject, ask]);
  return known?.subject === subject ? known.answer : undefined;
}
