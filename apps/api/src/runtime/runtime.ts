import type { FileStore } from './files/file-store.ts';
import type { Programs } from './programs/programs.ts';
import type { Requests } from './requests/requests.ts';
import type { Runs } from './runs/runs.ts';

/** What the runtime offers the features. Each picks what it needs. */
export interface Runtime {
  programs: Programs;
  runs: Runs;
  files: FileStore;
  requests: Requests;
  /** It is in the table of workers for as long as this process lives. */
  workerId: string;
}
