import { CallProblem } from '@signalbox/providers/problem';
import type { Tool } from '@signalbox/providers/tools/tool';
import type { Db, Transaction } from '../../platform/database/database.ts';
import type { ToolDeps } from './deps.ts';
import { splitToolName } from './mcp-tools.ts';

/** The tool, with a note kept of how each call went. A call that is cancelled says nothing of it. */
export function withOutcomes(deps: Pick<ToolDeps, 'db' | 'log'>, tool: Tool): Tool {
  return {
    ...tool,
    async call(args, call) {
      try {
        const result = await tool.call(args, call);
        await noteOutcome(deps, tool.name, false);
        return result;
      } catch (thrown) {
        if (thrown instanceof CallProblem && !call.signal?.aborted) await noteOutcome(deps, tool.name, true);
        throw thrown;
      }
    },
  };
}

/** It never throws, as the tool has acted by now. Most calls go as the one before did, and write nothing. */
export async function noteOutcome(
  { db, log }: Pick<ToolDeps, 'db' | 'log'>,
  tool: string,
  failed: boolean,
): Promise<void> {
  try {
    if (await db.toolOutcome.count({ where: { tool, failed } })) return;
    await db.toolOutcome.upsert({ where: { tool }, create: { tool, failed }, update: { failed } });
    const slug = splitToolName(tool)?.serverSlug;
    if (slug && !failed) await db.mcpServer.updateMany({ where: { slug }, data: { problem: null } });
  } catch (err) {
    log.warn({ err, tool }, "A tool's state could not be stored");
  }
}

/** By tool: whether its latest call failed. */
export async function readOutcomes(db: Db): Promise<Map<string, boolean>> {
  return new Map((await db.toolOutcome.findMany()).map(({ tool, failed }) => [tool, failed]));
}

/** Checking a server is a later word on its tools than any call before. */
export async function forgetOutcomesOf(tx: Transaction, serverSlug: string): Promise<void> {
  // To the database, an underscore stands for any character.
  await tx.toolOutcome.deleteMany({ where: { tool: { startsWith: `${serverSlug.replaceAll('_', '\\_')}.` } } });
}
