// A thread can't start from TypeScript. The built command has no need of this.
import { register } from 'tsx/esm/api';

register();
await import('./prover-thread.ts');
