import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Visitors } from '@signalbox/api/testing';
import type { LogEntry } from '@signalbox/contracts/run-log';
import { hasEnded, type RunEvents, type RunSummary } from '@signalbox/contracts/runs';
import { Api } from './api.ts';
import { settledChat, type Talk, talk } from './chats.ts';
import type { Evidence } from './checks.ts';
import { Cluster, type SetUp } from './cluster.ts';
import { Dice } from './dice.ts';
import { FAULTS } from './faults.ts';
import { Feeds } from './feeds.ts';
import { Flood } from './flood.ts';
import { type Outside, startOutside } from './outside.ts';
import { type Installed, install, Workload } from './workload.ts';

export interface Plan {
  setUp: SetUp;
  seed: string;
  runs: number;
  /** One fault strikes in each wave of this many runs. */
  runsPerFault: number;
  /** Webhook calls on one flow, sent before the other work. */
  floodCalls: number;
}

export interface Outcome extends Evidence {
  faults: string[];
  reconnections: number;
}

const WAVE_MS = 2000;
/** The next wave waits until no more runs than this are open, so a slow machine only takes longer. */
const OPEN_RUNS = 30;
/** With no run ending for this long, those that are left count as stuck. */
const STUCK_MS = 90_000;

/** Works an installation and breaks it at the same time, then gathers what happened. Aborting takes it all down. */
export async function holdTrial(plan: Plan, interrupted: AbortSignal): Promise<Outcome> {
  const dice = new Dice(plan.seed);
  const outside = await startOutside(dice);
  const cluster = new Cluster();
  const finished = new AbortController();
  const over = AbortSignal.any([finished.signal, interrupted]);
  setMaxListeners(0, over);
  try {
    await cluster.start(plan.setUp, outside.hosts);
    return await work(plan, { dice, outside, cluster, over });
  } finally {
    finished.abort();
    await Promise.all([cluster.remove(), outside.close()]);
  }
}

interface Stage {
  dice: Dice;
  outside: Outside;
  cluster: Cluster;
  over: AbortSignal;
}

async function work(plan: Plan, { dice, outside, cluster, over }: Stage): Promise<Outcome> {
  const visitors = Object.assign(new Visitors(), { url: cluster.servers[0]?.url });
  const installed = await install(visitors, outside);
  const api = new Api(cluster.servers, (await visitors.as('admin')).headers, over);
  const flood = plan.floodCalls > 0 ? new Flood(api) : undefined;
  await flood?.send(visitors, plan.floodCalls);
  const feeds = new Feeds(api);
  const workload = new Workload(api, feeds, dice, installed);
  const inBackground = (work: Promise<void>): Promise<void> =>
    work.catch((error: Error) => void api.surprises.push(error.message));
  void inBackground(workload.review(over));

  const untilOpen = async (most: number, begun: number): Promise<void> => {
    const since = Date.now();
    while (begun - workload.ended > most && Date.now() - Math.max(since, workload.lastEndedAt) < STUCK_MS) {
      await sleep(100, undefined, { signal: over });
    }
  };

  const talking: Promise<void>[] = [];
  const talks: Talk[] = [];
  const chat = async (job: string): Promise<void> => void talks.push(await talk(api, installed.flows.chat, job));

  const faults = faultsOf(plan, dice);
  for (const [wave, fault] of faults.entries()) {
    const first = wave * plan.runsPerFault;
    await untilOpen(OPEN_RUNS, first);
    for (let job = first; job < Math.min(first + plan.runsPerFault, plan.runs); job++) {
      const begun = sleep(dice.below(WAVE_MS, `start ${job}`));
      void inBackground(begun.then(() => workload.run(String(job))));
      if (job % 10 === 0) talking.push(inBackground(begun.then(() => chat(String(job)))));
      if (job % 2 === 0) void inBackground(begun.then(() => workload.callGateway(`outside-${job}`)));
    }
    const strikesAt = WAVE_MS / 2 + dice.below(WAVE_MS / 2, `strike ${wave}`);
    await sleep(strikesAt, undefined, { signal: over });
    console.log(`${wave + 1}/${faults.length} ${fault}`);
    await FAULTS[plan.setUp][fault]?.({ cluster, feeds, dice, label: String(wave) });
  }

  await untilOpen(0, plan.runs);
  await api.send('DELETE', `/api/flows/${installed.flows.clock}/publish`);
  const runs = await settledRuns(api, installed, Date.now() + STUCK_MS);
  await Promise.all(talking);
  const deadline = Date.now() + STUCK_MS;
  const chats = await Promise.all(
    talks.map(async (each) => ({ ...each, ...(await settledChat(api, each, deadline)) })),
  );
  const logs = new Map<string, LogEntry[]>();
  for (const { id } of [...runs.pipeline, ...chats])
    logs.set(id, (await api.get<RunEvents>(`/api/runs/${id}/events`)).entries);
  return {
    ...{ runs, chats, logs, faults, accepted: workload.accepted, arrivals: outside.arrivals },
    ...{ feeds: feeds.received, reconnections: feeds.reconnections, surprises: [...api.surprises] },
    flood: await flood?.drain(outside.hurry, STUCK_MS),
    decisions: await api.all('/api/audit?action=request.decided', 'entries'),
    crashes: cluster.members.flatMap((member) => member.crashes),
  };
}

/** Every kind strikes once, in a seeded order, before any strikes again. */
function faultsOf({ setUp, runs, runsPerFault }: Plan, dice: Dice): string[] {
  const count = Math.ceil(runs / runsPerFault);
  const faults: string[] = [];
  while (faults.length < count) faults.push(...dice.shuffle(Object.keys(FAULTS[setUp]), `faults ${faults.length}`));
  return faults.slice(0, count);
}

async function settledRuns(api: Api, { flows }: Installed, deadline: number): Promise<Evidence['runs']> {
  const list = (flowId: string): Promise<RunSummary[]> => api.all(`/api/flows/${flowId}/runs?limit=200`, 'runs');
  for (;;) {
    const runs = {
      pipeline: await list(flows.pipeline),
      policy: await list(flows.policy),
      clock: await list(flows.clock),
    };
    const haveEnded = Object.values(runs).every((each) => each.every(({ status }) => hasEnded(status)));
    if (haveEnded || Date.now() > deadline) return runs;
    await sleep(500);
  }
}
