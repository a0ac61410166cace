import { counted } from '@signalbox/conditions';
import { DEFAULT_SETTINGS, definitionOf, type FlowShape, type Link, RUN_LIMITS, type StepNode } from '@signalbox/graph';
import type { Finding, Fix } from '../problem.ts';
import { changeFix } from '../reading/pointing.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

/** Steps walked in one pass. Past it the remaining loops are let be, so that thousands of long ones stay quick. */
const STEPS_WALKED = 100_000;

export const pastTheCap: LintRule = {
  name: 'past-the-cap',
  inFlow({ flow, shape }) {
    const cap = Math.min(flow.settings?.maxLoopSteps ?? DEFAULT_SETTINGS.maxLoopSteps, RUN_LIMITS.loopCap);
    const findings: Finding[] = [];
    let walked = 0;
    for (const link of shape.nodes.flatMap(({ outgoing }) => outgoing.filter(isLimitedLoopBack))) {
      walked += link.from.rank - link.to.rank + 1;
      if (walked > STEPS_WALKED) break;
      const steps = fewestSteps(shape, link);
      if (steps * ((link.connection?.maxRepeats ?? 0) + 1) > cap) findings.push(findingAt(link, steps, cap));
    }
    return findings;
  },
};

function isLimitedLoopBack({ kind, loopsBack, from, connection }: Link): boolean {
  return kind === 'connection' && loopsBack && from.reachable && Boolean(connection?.maxRepeats);
}

/** The least that one round counts against the cap. It is 0 where a message from the user can start the count afresh. */
function fewestSteps({ ranked }: FlowShape, { from: tail, to: head }: Link): number {
  const counts = new Map<StepNode, number>();
  const runEveryRound = new Set([head]);
  const afterAMessage = new Set<StepNode>();
  for (const node of ranked.slice(head.rank, tail.rank + 1)) {
    const ways = node.incoming.filter((link) => !link.loopsBack && counts.has(link.from));
    if (node !== head && ways.length === 0) continue;
    const sure = ways.filter((link) => runEveryRound.has(link.from) && alwaysPasses(link));
    const countsOf = (links: Link[]): number[] => links.map((link) => counts.get(link.from) ?? 0);
    // A meeting takes the larger count of those that come.
    const before = sure.length > 0 ? Math.max(...countsOf(sure)) : Math.min(...countsOf(ways));
    counts.set(node, node === head ? 1 : before + 1);
    if (sure.length > 0) runEveryRound.add(node);
    if (definitionOf(node.step).talks || ways.some((link) => afterAMessage.has(link.from))) afterAMessage.add(node);
  }
  return afterAMessage.has(tail) ? 0 : (counts.get(tail) ?? 0);
}

function alwaysPasses({ from, connection }: Link): boolean {
  return definitionOf(from.step).leaves === 'all' && !connection?.when && connection?.maxRepeats === undefined;
}

function findingAt({ to, connection }: Link, steps: number, cap: number): Finding {
  const { id: at = '', maxRepeats = 0 } = connection ?? {};
  const location = { at, place: ['maxRepeats'] };
  const needed = steps * (maxRepeats + 1);
  const fitting = Math.max(0, Math.floor(cap / steps) - 1);
  const raise: Fix = {
    label: `Raise the loop cap to ${needed}`,
    edits: [{ type: 'changeFlow', place: ['settings', 'maxLoopSteps'], value: needed }],
  };
  return {
    ...location,
    message:
      `With ${counted(maxRepeats, 'repeat')}, the loop back to ${named(to.step)} takes at least ${needed} steps. ` +
      `The loop cap of ${cap} stops it before that, and the run ends as capped.`,
    fixes: [
      ...(needed <= RUN_LIMITS.loopCap ? [raise] : []),
      ...(fitting > 0 ? [changeFix(`Limit it to ${counted(fitting, 'repeat')}`, location, fitting)] : []),
    ],
  };
}
