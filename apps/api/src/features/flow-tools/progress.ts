import { setTimeout as sleep } from 'node:timers/promises';
import { readSubject } from '../../runtime/log/summaries.ts';
import { runLogged } from '../../runtime/log/topics.ts';
import { locate } from '../../runtime/programs/names.ts';
import type { FlowToolDeps } from './deps.ts';

/** MCP asks a server not to flood its client. */
const LEAST_PAUSE_MS = 200;
/** A client may take silence for a call that is lost. */
const LONGEST_PAUSE_MS = 5000;

/** Tells of the step that a run is at, until `until` aborts. `progress` only counts, as a flow's length isn't known ahead. */
export async function reportProgress(
  { db, log, programs, pubsub, runs }: FlowToolDeps,
  runId: string,
  until: AbortSignal,
  report: (progress: number, message: string) => Promise<void>,
): Promise<void> {
  let [seq, progress, message] = [0, 0, 'Waiting for its turn'];
  try {
    const { compiled } = await programs.ofPastRun(await readSubject(db, runId));
    for await (const _ of pubsub.changes(runLogged(runId), until, LONGEST_PAUSE_MS)) {
      const entries = await runs.log(runId, seq);
      seq = entries.at(-1)?.seq ?? seq;
      const latest = entries.map(({ event }) => event).findLast((event) => event.type === 'step-started');
      if (latest) message = `At "${locate(compiled, latest.step).name}"`;
      await report(++progress, message);
      await sleep(LEAST_PAUSE_MS, undefined, { signal: until });
    }
  } catch (err) {
    // The answer matters more, and the client may have gone.
    if (!until.aborted) log.debug({ err, runId }, 'Progress could not be reported');
  }
}
