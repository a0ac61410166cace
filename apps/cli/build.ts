import { rm } from 'node:fs/promises';
import { build } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };

const { dependencies = {} } = manifest as { dependencies?: Record<string, string> };

await rm('dist', { recursive: true, force: true });
await build({
  entryPoints: {
    signalbox: 'src/signalbox.ts',
    // Only the browser tests load this, to start one server after another in a process.
    api: '@signalbox/api',
    'code-thread': '@signalbox/sandbox/node-thread',
    'prover-thread': '../api/src/features/flows/guarantees/prover-thread.ts',
    'reader-process': '../../packages/providers/src/reading/reader-process.mjs',
    'reader-thread': '@signalbox/providers/reading/reader-thread',
  },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  // So that `signalbox lint` doesn't load the server.
  splitting: true,
  // What the root package depends on is installed beside the bundle. All else goes into it.
  external: Object.keys(dependencies),
  // A bundled library may have a `process` of its own, as the HTML reader's does.
  banner: { js: "const require = globalThis.process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  logLevel: 'warning',
});
