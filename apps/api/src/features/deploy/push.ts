import type { Push, Pushed, PushOutcome } from '@signalbox/contracts/deploy';
import type { FailedChecks } from '@signalbox/contracts/flows';
import { v7 } from 'uuid';
import type { Caller } from '../../platform/access/caller.ts';
import { hiddenFlowIds } from '../../platform/access/visible-flows.ts';
import type { StoredVersion } from '../../runtime/programs/flow-source.ts';
import { CLOCKS_CHANGED } from '../clocks/topics.ts';
import { draftColumnsOf } from '../flows/facts.ts';
import { failedChecks, requireFresh, withFreshChecks } from '../flows/gates.ts';
import { LiveFlows } from '../flows/live-flows.ts';
import { holdSlugs } from '../flows/slugs.ts';
import { DRAFT_CHANGED, FLOW_SAVED, PUBLISHED_CHANGED } from '../flows/topics.ts';
import type { DeployDeps } from './deps.ts';
import { type Incoming, readIncoming } from './incoming.ts';
import { lackFinder } from './lacks.ts';
import { type PushedFlow, PushWriter } from './push-writer.ts';
import { whyOutOfReach } from './reach.ts';

/** Ends the transaction with nothing stored. */
class Undone extends Error {
  readonly flows: PushOutcome[];

  constructor(flows: PushOutcome[]) {
    super('The push was not applied');
    this.flows = flows;
  }
}

/** A dry run does all that a push does and then rolls it back, so the two can't disagree. */
export async function push(deps: DeployDeps, caller: Caller, order: Push): Promise<Pushed> {
  const incoming = readIncoming(order);
  const lacksOf = await lackFinder(deps, caller, incoming);
  try {
    const written = await withFreshChecks(deps, async (live) => {
      const candidates = order.publish ? await candidatesIn(deps, caller, incoming) : [];
      const checks = new Map<string, FailedChecks>();
      for (const each of candidates) checks.set(each.slug, await failedChecks(deps, caller, each, live, candidates));

      return deps.db.$transaction(async (tx) => {
        requireFresh(candidates, live, await LiveFlows.hold(tx));
        await holdSlugs(tx);
        const writer = new PushWriter(tx, { caller, order, checks, hidden: await hiddenFlowIds(tx, caller) });
        const written: PushedFlow[] = [];
        for (const flow of incoming) written.push(await writer.write(flow, lacksOf(flow)));
        const outcomes = written.map(({ outcome }) => outcome);
        if (order.dryRun || outcomes.some(({ refusals }) => refusals.length > 0)) throw new Undone(outcomes);
        return written;
      });
    });
    announce(deps, caller, written);
    return { applied: true, flows: written.map(({ outcome }) => outcome) };
  } catch (error) {
    if (error instanceof Undone) return { applied: false, flows: error.flows };
    throw error;
  }
}

/** The versions that the push would publish. They are not stored yet, so they go by their content. */
async function candidatesIn({ db, flows }: DeployDeps, caller: Caller, incoming: Incoming[]): Promise<StoredVersion[]> {
  const candidates: StoredVersion[] = [];
  for (const flow of incoming) {
    const { slug, document, columns, errors } = flow;
    if (errors.length > 0 || (await whyOutOfReach(db, caller, flow))) continue;
    const published = await flows.published({ slug });
    if (published && draftColumnsOf(published.document).draftHash === columns.draftHash) continue;
    const row = await db.flow.findUnique({ where: { slug }, select: { id: true } });
    candidates.push({ id: `${slug} ${columns.draftHash}`, flowId: row?.id ?? v7(), slug, number: 0, document });
  }
  return candidates;
}

function announce({ pubsub }: DeployDeps, { id, name }: Caller, written: PushedFlow[]): void {
  for (const { flowId, outcome } of written) {
    if (!flowId) continue;
    if (outcome.draft !== 'unchanged') pubsub.publish(DRAFT_CHANGED, { flowId });
    if (outcome.saved) pubsub.publish(FLOW_SAVED, { flowId, by: { id, name }, version: outcome.saved });
    if (outcome.published) pubsub.publish(PUBLISHED_CHANGED, { flowId });
  }
  if (written.some(({ outcome }) => outcome.published)) pubsub.publish(CLOCKS_CHANGED);
}
