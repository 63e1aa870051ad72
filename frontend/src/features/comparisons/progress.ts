import type { Plan, Progress } from "@client";

const WINDOW_MS = 8_000;

export interface Sample {
  atMs: number;
  bytes: number;
}

export const percentDone = ({ bytes, totalBytes }: Progress) =>
  totalBytes > 0 ? Math.min(100, Math.floor((100 * bytes) / totalBytes)) : 0;

export function progressInBrief(progress: Progress): string {
  if (progress.waitingSince) return "Waiting";
  return progress.stage === "queued" ? "Queued" : `${percentDone(progress)}%`;
}

/** Whether the total may still grow, as it does each time that a band proves too narrow. */
export const mayGrow = ({ totalBytes }: Progress, plan: Plan | undefined) =>
  plan !== undefined && plan.minBytes < plan.maxBytes && totalBytes < plan.maxBytes;

/** Keeps the last few seconds, so that the rate follows the link without jumping about. */
export function addSample(samples: Sample[], sample: Sample): Sample[] {
  const recent = samples.filter(
    ({ atMs, bytes }) => sample.atMs - atMs <= WINDOW_MS && bytes <= sample.bytes,
  );
  return [...recent, sample];
}

/** In bytes a second. It is null until something has moved, and again when the run stalls. */
export function pace(samples: Sample[]) {
  const [first, last] = [samples[0], samples.at(-1)];
  if (!first || !last || last.bytes <= first.bytes || last.atMs <= first.atMs) return null;
  return (1000 * (last.bytes - first.bytes)) / (last.atMs - first.atMs);
}
