import { create } from "zustand";

/** Warnings that stay above every screen until they are dismissed. Each is given once. */
export const useNotices = create<Readonly<Record<string, "shown" | "dismissed">>>(() => ({}));

export function warn(text: string): void {
  useNotices.setState((notices) => ({ [text]: notices[text] ?? "shown" }));
}

export const dismiss = (text: string): void => useNotices.setState({ [text]: "dismissed" });
