import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import type { Reading } from './figures.ts';

const inBench = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Bundles a contender as the product is bundled, and gives the file. */
export async function bundled(name: string, platform: 'node' | 'browser' = 'node'): Promise<string> {
  const outfile = inBench(`dist/${name}.js`);
  await build({
    entryPoints: [inBench(`contenders/${name}`)],
    outfile,
    bundle: true,
    format: 'esm',
    platform,
    minify: platform === 'browser',
    external: ['@jitl/quickjs-wasmfile-release-sync', '@langchain/*', 'fastify', 'filtrex', 'jsonata', 'pg', 'xstate'],
    logLevel: 'error',
  });
  return outfile;
}

/** Runs a contender in a process of its own, so that its memory and its warm-up are its own too. */
export async function contend<Report = Reading>(name: string, ...args: (string | number)[]): Promise<NoInfer<Report>> {
  const { stdout } = await promisify(execFile)(process.execPath, [await bundled(name), ...args.map(String)]);
  return JSON.parse(stdout);
}
