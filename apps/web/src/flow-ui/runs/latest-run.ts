import { useEffect } from 'react';
import { create } from 'zustand';
import { useEditor } from '../../session/store.ts';
import type { Trace } from './trace.ts';

const useLatest = create<{ flowId?: string; trace?: Trace }>()(() => ({}));

/** The open flow's latest preview or chat. */
export function useLatestTrace(): Trace | undefined {
  const flowId = useEditor((editor) => editor.flowId);
  return useLatest((latest) => (latest.flowId === flowId ? latest.trace : undefined));
}

export function useAsLatestTrace(trace: Trace | undefined): void {
  useEffect(() => {
    if (trace) useLatest.setState({ flowId: useEditor.getState().flowId, trace });
  }, [trace]);
}
