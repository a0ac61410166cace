import type { FileStore } from './files/file-store.ts';
import type { Programs } from './programs/programs.ts';
import type { Places } from './queue/places.ts';
import type { Requests } from './requests/requests.ts';
import type { Runs } from './runs/runs.ts';
import type { Answerers } from './worker/deps.ts';

/** What the runtime offers the features. Each picks what it needs. */
export interface Runtime extends Pick<Answerers, 'governed'> {
  programs: Programs;
  runs: Runs;
  files: FileStore;
  requests: Requests;
  /** The installation's limit on model calls at once. */
  modelCalls: Places;
  /** It is in the table of workers for as long as this process lives. */
  workerId: string;
}
