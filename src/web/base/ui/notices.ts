import { create } from "zustand";

interface Notice {
  /** What can be done about it. */
  readonly action?: { readonly name: string; readonly run: () => void };
  readonly dismissed?: boolean;
}

/** News that stays above every screen until it is dismissed, by its text. Each is given once. */
export const useNotices = create<Readonly<Record<string, Notice>>>(() => ({}));

export function warn(text: string, action?: Notice["action"]): void {
  useNotices.setState((notices) => ({ [text]: notices[text] ?? { action } }));
}

export const dismiss = (text: string): void => useNotices.setState({ [text]: { dismissed: true } });
