import { readdirSync, statSync } from 'node:fs';
import { extname, join, parse, resolve } from 'node:path';
import { calledFlowNames } from '@signalbox/engine';
import { type Flow, readFlow } from '@signalbox/graph';
import { EXTENSIONS, fileBeside } from '../files/called-flows.ts';
import { naming, readFile } from '../files/read-file.ts';
import { UsageError } from '../usage-error.ts';
import { LOCK_FILE } from './lock-file.ts';

export interface FlowFile {
  path: string;
  slug: string;
  document: Flow;
}

/** By slug: the flows in these files and folders, and those beside them that they call. */
export function readFlowFiles(given: string[]): Map<string, FlowFile> {
  const files = new Map<string, FlowFile>();
  const paths = given.flatMap(filesAt);
  for (const path of paths) {
    const slug = parse(path).name.normalize();
    const other = files.get(slug)?.path;
    if (other && resolve(other) === resolve(path)) continue;
    if (other) throw new UsageError(`${other} and ${path} would both be the flow "${slug}". Rename one.`);
    const document = readFile(path, readFlow);
    files.set(slug, { path, slug, document });
    paths.push(...calledFlowNames(document).flatMap((name) => fileBeside(path, name) ?? []));
  }
  if (files.size === 0) throw new UsageError(`There is no flow file in ${given.join(', ')}.`);
  return files;
}

function filesAt(path: string): string[] {
  // The shell gives it too for `flows/*`.
  if (parse(path).base === LOCK_FILE) return [];
  if (!naming(path, () => statSync(path)).isDirectory()) return [path];
  const names = naming(path, () => readdirSync(path)).sort();
  const isFlow = (name: string): boolean => !name.startsWith('.') && EXTENSIONS.includes(extname(name).toLowerCase());
  return names.filter(isFlow).map((name) => join(path, name));
}
