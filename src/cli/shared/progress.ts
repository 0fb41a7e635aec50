export interface Progress {
  advance(amount: number): void;
  /** Takes the bar off the screen. */
  stop(): void;
}

/** A bar with the time left, on standard error if that is a terminal. `unit` is a plural: "deals". */
export async function startProgress(total: number, unit: string): Promise<Progress> {
  if (!process.stderr.isTTY) return { advance: () => {}, stop: () => {} };
  const { default: progress } = await import("cli-progress");
  const bar = new progress.SingleBar(
    {
      format: `{bar} {percentage}%  {value} of {total} ${unit}  {eta_formatted} left`,
      barsize: 24,
      etaBuffer: 200,
      clearOnComplete: true,
      // Leaves the terminal's modes alone, so that nothing needs restoring after a signal.
      linewrap: true,
    },
    progress.Presets.shades_classic,
  );
  bar.start(total, 0);
  return { advance: (amount) => bar.increment(amount), stop: () => bar.stop() };
}
