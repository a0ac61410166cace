import { counted } from '@signalbox/conditions';
import type { McpServerView, TestResult } from '@signalbox/contracts/tools';
import { listMcpTools, type McpTool } from '@signalbox/providers/tools/mcp';
import type { Db, Transaction } from '../../platform/database/database.ts';
import type { McpServer } from '../../platform/database/generated/client.ts';
import { storable } from '../../platform/database/storable.ts';
import { testResultOf } from '../../platform/http/test-result.ts';
import type { ToolDeps } from './deps.ts';
import { viewOf } from './oauth/connections.ts';
import { forgetOutcomesOf } from './outcomes.ts';

export async function listMcpServers(db: Db): Promise<McpServerView[]> {
  const rows = await db.mcpServer.findMany({
    omit: { sealedSecrets: true, instructions: true },
    include: { oauth: true, _count: { select: { tools: true } } },
    orderBy: { slug: 'asc' },
  });
  return rows.map(({ address, oauth, _count, ...row }) => ({
    ...row,
    oauth: viewOf(oauth),
    address: JSON.parse(address),
    toolCount: _count.tools,
  }));
}

/** Reads a server's tools into the catalogue. If that fails, those that were read before stay. */
export async function readTools({ db, toolbox }: ToolDeps, server: McpServer): Promise<TestResult> {
  const result = await testResultOf(async () => {
    const { tools, instructions } = await listMcpTools(await toolbox.open(server), await toolbox.network());
    await db.$transaction(async (tx) => {
      await replaceTools(tx, server.slug, tools);
      const data = { instructions: instructions ? storable(instructions) : null };
      await tx.mcpServer.update({ where: { slug: server.slug }, data });
    });
    return `${server.name} has ${counted(tools.length, 'tool')}.`;
  });
  const problem = result.ok ? null : storable(result.message);
  await db.mcpServer.update({ where: { slug: server.slug }, data: { problem } });
  await forgetOutcomesOf(db, server.slug);
  return result;
}

async function replaceTools(tx: Transaction, serverSlug: string, tools: McpTool[]): Promise<void> {
  const before = await tx.mcpTool.findMany({ where: { serverSlug }, omit: { definition: true } });
  const marks = new Map(before.map(({ name, safeToRepeat }) => [name, safeToRepeat]));
  await tx.mcpTool.deleteMany({ where: { serverSlug } });
  await tx.mcpTool.createMany({
    data: tools.map((tool) => ({
      serverSlug,
      name: storable(tool.name),
      definition: JSON.stringify(tool),
      safeToRepeat: marks.get(tool.name),
    })),
    skipDuplicates: true,
  });
}
