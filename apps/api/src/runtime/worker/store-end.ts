import type { LoggedEvent } from '@signalbox/contracts/run-log';
import { postCommand } from '../log/commands.ts';
import type { StoredRun } from '../log/load-run.ts';
import { type Append, type Appended, appendIn } from '../log/log-writer.ts';
import { despiteOutage } from '../log/outage.ts';
import { decisionIn } from '../requests/decision.ts';
import { decisionRowOf } from '../requests/decision-entry.ts';
import { commandFor } from '../requests/own-agents.ts';
import type { LeaseDeps } from './deps.ts';

/** Stores the end of a run, such that a crash at any point leaves nobody waiting. `log` may be a `LogExcerpt`'s. */
export async function storeEnd(
  deps: LeaseDeps,
  run: StoredRun,
  end: Append,
  log: LoggedEvent[],
): Promise<Appended | undefined> {
  const { writer, abandoned } = deps;
  const { id, source, asker } = run;
  if (log.some((event) => event.type === 'call-made' && event.call.kind === 'review')) {
    await despiteOutage(() => deps.reviewDesk.withdraw(id), abandoned);
  }
  for (const event of log) {
    if (event.type === 'policy-asked') await despiteOutage(() => deps.requests.giveUp(event.request), abandoned);
  }
  if (source !== 'request') return writer.append(end);
  const program = await despiteOutage(() => deps.programs.ofPastRun(run), abandoned);
  const append = { ...end, decision: decisionRowOf(run, program, log) };
  if (!asker || !('runId' in asker)) return writer.append(append);

  // The run that asked hears of an approval in the transaction that audits it, and never before.
  const command = commandFor(asker.call, decisionIn(id, log));
  const storeAndTell = () =>
    deps.db.$transaction(async (tx) => {
      const appended = await appendIn(tx, append);
      return { appended, posted: appended && command && (await postCommand(tx, asker.runId, command)) };
    });
  const { appended, posted } = await despiteOutage(storeAndTell, abandoned);
  if (posted) await deps.runs.deliver(posted);
  return appended;
}
