import type { Flow } from '@signalbox/graph';
import { proveFlow } from '@signalbox/lint/proofs';

addEventListener('message', ({ data: { flow, called } }: MessageEvent<{ flow: Flow; called?: Map<string, Flow> }>) =>
  postMessage(proveFlow(flow, (name) => called?.get(name))),
);
