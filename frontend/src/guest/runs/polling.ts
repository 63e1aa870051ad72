/** The longest that a node holds a poll open. */
export const WAIT_SECONDS = 50;

const PAUSES_SECONDS = [0, 30, 120, 240, 480, 960, 1920];
const FEWEST_POLLS = 3;
/** A guest's traffic may be 4 bytes a symbol, and its shares take at most 2.7. The rest allows one poll for this many symbols. */
const SYMBOLS_PER_POLL = 1200;

/** The limit spans all visits, so that a guest's traffic does not grow with the length of the run. */
export const pollsAllowed = (lengths: number[]) =>
  FEWEST_POLLS + Math.floor(lengths.reduce((a, b) => a + b, 0) / SYMBOLS_PER_POLL);

interface Polling {
  /** Returns how many polls are left. */
  left: () => number;
  /** Resolves to whether the comparison has ended. */
  poll: () => Promise<boolean>;
  signal: AbortSignal;
}

/** Resolves when the comparison has ended or the page stops asking by itself. */
export async function pollForAWhile({ left, poll, signal }: Polling) {
  for (const seconds of PAUSES_SECONDS) {
    if (left() <= 0) return;
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
    if (signal.aborted || left() <= 0 || (await poll())) return;
  }
}
