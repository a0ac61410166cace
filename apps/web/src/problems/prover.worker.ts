import type { Flow } from '@signalbox/graph';
import { proveFlow } from '@signalbox/lint/proofs';

addEventListener('message', ({ data }: MessageEvent<Flow>) => postMessage(proveFlow(data)));
