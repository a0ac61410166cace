import type { LoggedEvent } from '@signalbox/contracts/run-log';
import { postCommand } from '../log/commands.ts';
import type { StoredRun } from '../log/load-run.ts';
import { type Append, type Appended, appendIn } from '../log/log-writer.ts';
import { despiteOutage } from '../log/outage.ts';
import { decisionIn } from '../requests/decision.ts';
import { decisionRowOf } from '../requests/decision-entry.ts';
import { commandFor } from '../requests/own-agents.ts';
import type { Workshop } from './deps.ts';

/** Stores the end of a run, such that a crash at any point leaves nobody waiting. `log` is all of its events. */
export async function storeEnd(
  shop: Workshop,
  run: StoredRun,
  end: Append,
  log: LoggedEvent[],
): Promise<Appended | undefined> {
  const { context, writer, abandoned } = shop;
  const { id, source, asker } = run;
  if (log.some((event) => event.type === 'call-made' && event.call.kind === 'review')) {
    await despiteOutage(async () => context.runs.reviewDesk?.withdraw(id), abandoned);
  }
  for (const event of log) {
    if (event.type === 'policy-asked') await despiteOutage(() => context.requests.giveUp(event.request), abandoned);
  }
  if (source !== 'request') return writer.append(end);
  const program = await despiteOutage(() => context.programs.ofPastRun(run), abandoned);
  const append = { ...end, decision: decisionRowOf(run, program, log) };
  if (!asker || !('runId' in asker)) return writer.append(append);

  // The run that asked hears of an approval in the transaction that audits it, and never before.
  const command = commandFor(asker.call, decisionIn(id, log));
  const storeAndTell = () =>
    context.db.$transaction(async (tx) => {
      const appended = await appendIn(tx, append);
      return { appended, posted: appended && command && (await postCommand(tx, asker.runId, command)) };
    });
  const { appended, posted } = await despiteOutage(storeAndTell, abandoned);
  if (posted) await context.runs.deliver(posted);
  return appended;
}
