import { create } from 'zustand';
import { useEditor } from '../../session/store.ts';
import type { Sample } from './sample.ts';
import type { Trace } from './trace.ts';

interface TestRequestState {
  open: boolean;
  /** It outlasts the panel, so that closing that to make room loses nothing. */
  sample?: Sample;
  /** The sample's run on the flow as it is now. Conditions that are being edited show their verdicts on it. */
  trace?: Trace;
}

export const useTestRequest = create<TestRequestState>()(() => ({ open: false }));

export function openTestRequest(): void {
  useTestRequest.setState({ open: true });
}

export function closeTestRequest(): void {
  useTestRequest.setState({ open: false });
}

useEditor.subscribe(({ flowId }, before) => {
  if (flowId !== before.flowId) useTestRequest.setState({ open: false, sample: undefined });
});
