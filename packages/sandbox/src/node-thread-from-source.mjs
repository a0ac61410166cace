// A thread can't start from TypeScript. The built command has no need of this.
import { tsImport } from 'tsx/esm/api';

await tsImport('./node-thread.ts', import.meta.url);
