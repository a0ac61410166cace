import { setImmediate } from 'node:timers/promises';
import type { Replay } from '@signalbox/contracts/replay';
import { breachesInSlices, type RunEvent, replayInSlices } from '@signalbox/engine';
import { inSlices } from '../../platform/process/in-slices.ts';
import { readVariables } from '../../runtime/programs/variables.ts';
import type { ReplayDeps } from './deps.ts';
import { Findings } from './findings.ts';
import { isMadeOn, type Target } from './plan.ts';
import { type ChosenRun, withEvents } from './recorded-runs.ts';

/** The longest that other requests wait for the processor. */
const SLICE_MS = 15;
const REPORT_MS = 200;

/** Plays the runs again and stores its progress, from which it also learns that it was cancelled. */
export async function playAll(deps: ReplayDeps, id: string, targets: Target[], runs: ChosenRun[]): Promise<void> {
  const { db, database, stopping } = deps;
  const findings = new Findings();
  const progress = { total: runs.length, done: 0 };
  const report = async (status: Replay['status']): Promise<boolean> => {
    const data = {
      ...progress,
      status,
      groups: JSON.stringify(findings.groups),
      breaches: JSON.stringify(findings.breaches),
    };
    return (await db.replay.updateMany({ where: { id, status: 'running' }, data })).count > 0;
  };

  const players = new Map<string, Player>();
  for (const target of targets) players.set(target.from, await playerOf(deps, target, findings));

  let pausedAt = performance.now();
  let reportedAt = pausedAt;
  for await (const [run, events] of withEvents(database.pool, runs, await readVariables(db))) {
    const play = players.get(run.flowId);
    if (play && events) {
      await play(run, events);
      progress.done++;
    } else progress.total--;

    if (performance.now() - pausedAt < SLICE_MS) continue;
    await setImmediate();
    if (stopping.aborted) return void (await report('interrupted'));
    pausedAt = performance.now();
    if (pausedAt - reportedAt < REPORT_MS) continue;
    if (!(await report('running'))) return;
    reportedAt = performance.now();
  }
  await report('completed');
}

type Player = (run: ChosenRun, events: RunEvent[]) => Promise<void>;

async function playerOf({ programs, sandbox }: ReplayDeps, { on, live }: Target, findings: Findings): Promise<Player> {
  const { compiled } = await programs.ofRun(on);
  const published = live && (await programs.ofRun(live)).compiled;
  return async (run, events) => {
    const rival = live && published && { compiled: published, madeTheRun: isMadeOn(run, live) };
    const result = await inSlices(replayInSlices(compiled, events, rival, sandbox.run));
    findings.add(on.flowId, run.id, result);
    for (const breach of await inSlices(breachesInSlices(compiled, result.events))) {
      findings.addBreach(on.flowId, compiled.flow, run.id, breach);
    }
  };
}
