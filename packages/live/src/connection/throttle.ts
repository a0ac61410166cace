/** Runs `work` soon after it is asked for, and at most once in `everyMs`. It never runs inside the call that asks. */
export function throttled(work: () => void, everyMs: () => number): () => void {
  let isDue = false;
  let lastAt = 0;
  return () => {
    if (isDue) return;
    isDue = true;
    const run = (): void => {
      [isDue, lastAt] = [false, Date.now()];
      work();
    };
    setTimeout(run, Math.max(0, everyMs() - Math.abs(Date.now() - lastAt)));
  };
}
