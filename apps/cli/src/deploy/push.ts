import { dirname } from 'node:path';
import type { Push } from '@signalbox/contracts/deploy';
import { behaviourJson } from '../output/behaviour.ts';
import { printJson } from '../output/print.ts';
import { EXIT_CHECK_FAILED } from '../usage-error.ts';
import { readFlowFiles } from './flow-files.ts';
import { LockFile } from './lock-file.ts';
import { type Preview, previewsOf } from './preview.ts';
import { pushLines } from './push-lines.ts';
import { Remote } from './remote.ts';

export type PushOptions = Omit<Push, 'flows'> & { json?: boolean };

export async function pushCommand(paths: string[], { json, ...options }: PushOptions): Promise<void> {
  const remote = new Remote(process.env);
  const files = readFlowFiles(paths);
  const folders = new Set([...files.values()].map(({ path }) => dirname(path)));
  const locks = new Map([...folders].map((folder) => [folder, new LockFile(folder)]));
  const flows = [...files.values()].map(({ path, slug, document }) => {
    return { slug, document, base: locks.get(dirname(path))?.baseOf(slug, remote.origin) };
  });

  const pushed = await remote.push({ flows, ...options });
  const previews = options.dryRun
    ? await previewsOf(remote, files, options.publish ?? false)
    : new Map<string, Preview>();
  if (pushed.flows.some(({ refusals }) => refusals.length > 0)) process.exitCode = EXIT_CHECK_FAILED;
  if (!json) return console.log(pushLines(pushed, previews, remote.origin).join('\n'));
  const withPreviews = pushed.flows.map((outcome) => {
    const preview = previews.get(outcome.slug);
    return { ...outcome, ...preview, behaviour: preview?.behaviour && behaviourJson(preview.behaviour) };
  });
  printJson({ ...pushed, flows: withPreviews });
}
