import { useEffect } from 'react';
import { calledFlowsOf } from '../../api/called-flows.ts';
import { LazyWorker } from '../../ui/lazy-worker.ts';
import { useSession } from '../context.ts';
import { sessionStore } from '../session-store.ts';
import type { Prover } from './prover.worker.ts';

const PAUSE_MS = 150;

/** Whether the analyser failed to load, or broke on the latest flow. The next edit tries it again. */
export const proverStore = sessionStore<{ failed: boolean }>(() => ({ failed: false }));

/** Proves the open flow in a web worker after each pause in editing, one flow at a time and always the latest. */
export function useProver(): void {
  const session = useSession();
  useEffect(() => {
    const worker = new LazyWorker<Prover>(
      () => new Worker(new URL('./prover.worker.ts', import.meta.url), { type: 'module' }),
    );
    let isBusy = false;
    let isOpen = true;
    let pause: ReturnType<typeof setTimeout> | undefined;
    const ask = async (): Promise<void> => {
      const { flow, proofs } = session.state;
      pause = undefined;
      if (isBusy || proofs?.of === flow) return;
      isBusy = true;
      // Only a Sub-flow's checks and witnesses need these, so the rest is proved while the server is away too.
      const called = await calledFlowsOf(flow).catch(() => undefined);
      if (!isOpen) return;
      const proved = await worker.call((prover) => prover.prove(flow, called)).catch(() => undefined);
      isBusy = false;
      proverStore(session).setState({ failed: !proved });
      if (proved) session.acceptProofs(flow, proved);
      if (session.state.flow !== flow) askSoon();
    };
    const askSoon = (): void => {
      clearTimeout(pause);
      pause = setTimeout(ask, PAUSE_MS);
    };
    askSoon();
    const stop = session.subscribe(({ flow, origin }, before) => {
      // Other people's typing doesn't put it off.
      if (flow !== before.flow && (origin !== 'remote' || pause === undefined)) askSoon();
    });
    return () => {
      stop();
      clearTimeout(pause);
      isOpen = false;
      worker.stop();
    };
  }, [session]);
}
