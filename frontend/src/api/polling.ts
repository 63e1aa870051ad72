const QUICK_MS = 500;
const SLOW_MS = 3000;
const QUICK_FOR_MS = 10_000;

let actedAt = -Infinity;

export function noteAct() {
  actedAt = performance.now();
}

/** For what sends no event, such as a partner's acts. A user who has just acted is waiting for what follows. */
export const pollInterval = () => (performance.now() - actedAt < QUICK_FOR_MS ? QUICK_MS : SLOW_MS);
