import { existsSync, mkdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import { counted } from '@signalbox/conditions';
import type { PulledFlow } from '@signalbox/contracts/deploy';
import { readFlow, writeFlow } from '@signalbox/graph';
import pLimit from 'p-limit';
import { fileBeside } from '../files/called-flows.ts';
import { naming, readFile, writeFile } from '../files/read-file.ts';
import { oneLine, printJson } from '../output/print.ts';
import { EXIT_CHECK_FAILED } from '../usage-error.ts';
import { fingerprintOf, LockFile } from './lock-file.ts';
import { Remote } from './remote.ts';
import { typedSecretIn } from './typed-secrets.ts';

export interface PullOptions {
  published?: boolean;
  force?: boolean;
  allowSecrets?: boolean;
  json?: boolean;
}

interface Outcome {
  slug: string;
  file: string;
  status: 'created' | 'updated' | 'unchanged' | 'skipped' | 'refused';
  reason?: string;
}

interface Pull {
  folder: string;
  origin: string;
  lock: LockFile;
  options: PullOptions;
}

const REQUESTS_AT_ONCE = 4;

export async function pullCommand(folder: string, options: PullOptions): Promise<void> {
  const remote = new Remote(process.env);
  const ids = await remote.list();
  // All are fetched first, so that a lost connection leaves the folder as it was.
  const flows = await pLimit(REQUESTS_AT_ONCE).map(ids, async ([slug, id]) => ({ slug, ...(await remote.read(id)) }));
  naming(folder, () => mkdirSync(folder, { recursive: true }));
  const pull = { folder, origin: remote.origin, lock: new LockFile(folder), options };
  const outcomes: Outcome[] = [];
  try {
    for (const flow of flows) outcomes.push(pullOne(pull, flow));
    outcomes.push(...leftOver(pull, ids));
  } finally {
    pull.lock.save();
  }
  if (outcomes.some(({ status }) => status === 'refused')) process.exitCode = EXIT_CHECK_FAILED;
  if (options.json) return printJson({ flows: outcomes });
  for (const { file, status, reason } of outcomes) {
    if (status !== 'unchanged') console.log(oneLine(`${status.padEnd(8)} ${file}${reason ? `: ${reason}` : ''}`));
  }
  const written = outcomes.filter(({ status }) => status === 'created' || status === 'updated');
  console.log(`Wrote ${written.length} of ${counted(flows.length, 'flow')} from ${remote.origin}.`);
}

function pullOne({ folder, origin, lock, options }: Pull, pulled: PulledFlow & { slug: string }): Outcome {
  const { slug, draft, published, lastPushed } = pulled;
  const usual = join(folder, `${slug}.yaml`);
  const existing = fileBeside(usual, slug);
  const file = existing ?? usual;
  const ending = (status: Outcome['status'], reason?: string): Outcome => ({ slug, file, status, reason });

  const flow = options.published ? published : draft;
  if (!flow) return ending('skipped', 'It is not published.');
  if (!existing && existsSync(file)) return ending('refused', "Another file's name differs from this only in case.");
  const theirs = fingerprintOf(flow);
  const ours = existing && fingerprintIn(existing, options);
  if (ours !== theirs) {
    const base = lock.entries.get(slug)?.file;
    if (existing && ours !== base && ours !== lastPushed && !options.force) {
      if (theirs === base) return ending('skipped', 'It has changes that are not pushed, and the server has none.');
      return ending('refused', 'It has changes of its own. Commit them, pull with --force, and merge them in git.');
    }
    const secret = !options.allowSecrets && typedSecretIn(flow);
    if (secret) return ending('refused', `A secret seems to be typed into ${secret}. Use a stored credential.`);
    writeFile(file, writeFlow(flow, extname(file).toLowerCase() === '.json' ? 'json' : 'yaml', { wrap: false }));
  }
  lock.entries.set(slug, { slug, from: origin, file: theirs, published: published && fingerprintOf(published) });
  if (ours === theirs) return ending('unchanged');
  return ending(existing ? 'updated' : 'created');
}

/** A file that can't be read is overwritten only when that is asked for. */
function fingerprintIn(file: string, { force }: PullOptions): string | undefined {
  try {
    return fingerprintOf(readFile(file, readFlow));
  } catch (error) {
    if (force) return undefined;
    throw error;
  }
}

/** A pull deletes no file: the key may just no longer reach its flow. */
function leftOver({ folder, origin, lock }: Pull, onServer: Map<string, string>): Outcome[] {
  return [...lock.entries.values()].flatMap(({ slug, from }): Outcome[] => {
    if (from !== origin || onServer.has(slug)) return [];
    const file = fileBeside(join(folder, 'any'), slug);
    if (!file) lock.entries.delete(slug);
    return file ? [{ slug, file, status: 'skipped', reason: 'The server no longer has it, or not for this key.' }] : [];
  });
}
