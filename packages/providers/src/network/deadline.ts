/** Gives up on `work` when its time is over or the call is cancelled. Its signal aborts however it ends, to let go of what it holds. */
export async function withDeadline<Result>(
  { seconds, signal, late }: { seconds: number; signal?: AbortSignal; late(): Error },
  work: (ended: AbortSignal) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  const end = new AbortController();
  const cancel = (): void => end.abort(signal?.reason);
  const timer = setTimeout(() => end.abort(late()), seconds * 1000);
  signal?.addEventListener('abort', cancel);
  const stopped = new Promise<never>((_, reject) => {
    end.signal.addEventListener('abort', () => reject(end.signal.reason));
  });
  try {
    return await Promise.race([stopped, work(end.signal)]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
    end.abort();
  }
}
