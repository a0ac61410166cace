import type { Flow } from '@signalbox/graph';
import type { Proofs } from '@signalbox/lint/proofs';
import { useEffect } from 'react';
import { create } from 'zustand';
import { useEditor } from '../editor/store.ts';

import { calledFlowsOf } from '../flow-tests/called-flows.ts';

const PAUSE_MS = 150;

/** Whether the analyser failed to load, or broke on the latest flow. The next edit tries it again. */
export const useProverState = create<{ failed: boolean }>()(() => ({ failed: false }));

/** Proves the open flow in a web worker after each pause in editing, one flow at a time and always the latest. */
export function useProver(): void {
  useEffect(() => {
    let worker: Worker | undefined;
    let asked: Flow | undefined;
    let pause: ReturnType<typeof setTimeout> | undefined;
    const ask = async (): Promise<void> => {
      const { flow, proofs } = useEditor.getState();
      if (asked || proofs?.of === flow) return;
      asked = flow;
      worker ??= start();
      // Only a witness through a Sub-flow needs these, so the rest is proved while the server is away too.
      const called = await calledFlowsOf(flow).catch(() => undefined);
      worker?.postMessage({ flow, called });
    };
    const askSoon = (): void => {
      clearTimeout(pause);
      pause = setTimeout(ask, PAUSE_MS);
    };
    const start = (): Worker => {
      const started = new Worker(new URL('./prover.worker.ts', import.meta.url), { type: 'module' });
      started.addEventListener('message', ({ data }: MessageEvent<Proofs>) => {
        if (asked) useEditor.getState().acceptProofs(asked, data);
        useProverState.setState({ failed: false });
        asked = undefined;
        askSoon();
      });
      started.addEventListener('error', () => {
        started.terminate();
        [worker, asked] = [undefined, undefined];
        useProverState.setState({ failed: true });
      });
      return started;
    };
    askSoon();
    const stop = useEditor.subscribe(({ flow }, before) => flow !== before.flow && askSoon());
    return () => {
      stop();
      clearTimeout(pause);
      worker?.terminate();
    };
  }, []);
}
