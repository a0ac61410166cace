import type { LoggedEvent } from '@signalbox/contracts/run-log';
import { cancelCalledFlows } from '../flow-calls/cancel-called.ts';
import { type Command, postCommand } from '../log/commands.ts';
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
  const { abandoned } = deps;
  const { id } = run;
  if (log.some((event) => event.type === 'call-made' && event.call.kind === 'review')) {
    await despiteOutage(() => deps.reviewDesk.withdraw(id), abandoned);
  }
  if (log.some((event) => event.type === 'call-made' && event.call.kind === 'handover')) {
    await despiteOutage(() => deps.handoverDesk.withdraw(id), abandoned);
  }
  for (const event of log) {
    if (event.type === 'policy-asked') await despiteOutage(() => deps.requests.giveUp(event.request), abandoned);
  }
  const cancelCalled = (): Promise<void> => despiteOutage(() => cancelCalledFlows(deps, log), abandoned);
  await cancelCalled();
  const appended = await appendEnd(deps, run, end, log);
  // One may have been starting just then. Any that starts from now on sees that its caller has ended.
  if (appended) await cancelCalled();
  return appended;
}

async function appendEnd(
  deps: LeaseDeps,
  run: StoredRun,
  end: Append,
  log: LoggedEvent[],
): Promise<Appended | undefined> {
  const { writer, abandoned } = deps;
  const { id, source, asker } = run;
  const caller = asker && 'runId' in asker ? asker : undefined;
  if (source !== 'request') {
    return caller
      ? appendAndTell(deps, end, caller.runId, { type: 'flow-ended', call: caller.call })
      : writer.append(end);
  }
  const program = await despiteOutage(() => deps.programs.ofPastRun(run), abandoned);
  const append = { ...end, decision: decisionRowOf(run, program, log) };
  if (!caller) return writer.append(append);
  // The run that asked hears of an approval in the transaction that audits it, and never before.
  return appendAndTell(deps, append, caller.runId, commandFor(caller.call, decisionIn(id, log)));
}

async function appendAndTell(
  deps: LeaseDeps,
  append: Append,
  callerId: string,
  command: Command | undefined,
): Promise<Appended | undefined> {
  const storeAndTell = () =>
    deps.db.$transaction(async (tx) => {
      const appended = await appendIn(tx, append);
      return { appended, posted: appended && command && (await postCommand(tx, callerId, command)) };
    });
  const { appended, posted } = await despiteOutage(storeAndTell, deps.abandoned);
  if (posted) await deps.runs.deliver(posted);
  return appended;
}
