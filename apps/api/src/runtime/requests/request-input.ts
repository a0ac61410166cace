import type { ToolCall } from '@signalbox/engine';
import { withoutItems } from '@signalbox/graph';
import type { Db } from '../../platform/database/database.ts';
import { notFound } from '../../platform/http/api-error.ts';
import { locate } from '../programs/names.ts';
import type { Programs, RunSubject } from '../programs/programs.ts';
import type { RequestInput } from './decision.ts';
import type { GovernedTool } from './requests.ts';

/** A run's own tool call, as the policy sees it. */
export async function requestInputOf(
  { db, programs }: { db: Db; programs: Programs },
  run: RunSubject,
  { step, args, usedBy }: ToolCall,
  as: GovernedTool,
): Promise<RequestInput> {
  if (usedBy) return { ...as, agent: { slug: usedBy.agent.id, name: usedBy.agent.name ?? usedBy.agent.id }, args };
  const { compiled, called } = await programs.ofRun(run);
  const { name, slug } = locate(compiled, step);
  const flow =
    slug ??
    ((await db.flow.findUnique({ where: { id: run.flowId }, select: { slug: true } })) ?? notFound('flow')).slug;
  const holder = (slug === undefined ? undefined : called.get(slug)?.document) ?? compiled.flow;
  return {
    ...as,
    agent: { slug: '', name: `Action “${name}” in ${holder.name}` },
    action: { flow, step: withoutItems(step).split('/').at(-1) ?? step },
    args,
  };
}
