import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installedPath } from '../installed-path.ts';

/** The test's side of `disk-probe.cjs`. Filling a real disk, or cutting its power, would take the right to mount one. */
export class ProbedDisk {
  readonly #folder = mkdtempSync(join(tmpdir(), 'signalbox-disk-'));
  /** For the process whose disk it is. */
  readonly env = {
    DISK_PROBE: this.#folder,
    NODE_OPTIONS: `--require ${JSON.stringify(installedPath('apps/api/src/testing/disk-probe.cjs'))}`,
  };

  /** The paths that were synced since the last time. */
  takeSyncs(): string[] {
    const file = join(this.#folder, 'syncs');
    const paths = readFileSync(file, 'utf8').split('\n').filter(Boolean);
    writeFileSync(file, '');
    return paths;
  }

  /** Gives back the function that mends it. */
  make(fault: 'full' | 'broken'): () => void {
    writeFileSync(join(this.#folder, fault), '');
    return () => rmSync(join(this.#folder, fault));
  }

  rememberWhatIsSynced(): void {
    mkdirSync(join(this.#folder, 'synced'));
  }

  /** A copy of a folder with only the names and bytes that were synced. */
  afterPowerCut(folder: string): string {
    const copy = join(this.#folder, 'survivor');
    this.#rebuild(statSync(folder).ino, true, copy);
    return copy;
  }

  remove(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #rebuild(inode: number, isFolder: boolean, path: string): void {
    const synced = join(this.#folder, 'synced', String(inode));
    if (isFolder) {
      mkdirSync(path);
      const entries = existsSync(synced) ? JSON.parse(readFileSync(synced, 'utf8')) : [];
      for (const entry of entries) this.#rebuild(entry.inode, entry.isFolder, join(path, entry.name));
    } else if (existsSync(synced)) copyFileSync(synced, path);
    else writeFileSync(path, '');
  }
}
