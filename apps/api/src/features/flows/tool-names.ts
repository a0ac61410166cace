import { toolNameFaultOf, triggersOfKind } from '@signalbox/graph';
import type { Transaction } from '../../platform/database/database.ts';
import { ApiError } from '../../platform/http/api-error.ts';

/** Only to pass over most documents unread. A version is stored as JSON with no spaces. */
const MAY_SERVE_TOOLS = '%"kind":"tool"%';

/** Call it while publishing is held, so that two flows can't take one name together. */
export async function checkToolNames(tx: Transaction, flowId: string, number: number, hidden: string[]): Promise<void> {
  const { document } = await tx.flowVersion.findUniqueOrThrow({ where: { flowId_number: { flowId, number } } });
  const wanted = namesIn(document);
  if (wanted.length === 0) return;
  for (const id of wanted) {
    const fault = toolNameFaultOf(id);
    if (fault) throw new ApiError(422, `A tool can't be named "${id}". ${fault}`, { code: 'bad-tool-name' });
  }
  const others = await tx.$queryRaw<{ id: string; name: string; document: string }[]>`
    select flows.id, name, document from flows join flow_versions on "flowId" = flows.id and number = "publishedVersion"
    where flows.id <> ${flowId} and document like ${MAY_SERVE_TOOLS}`;
  for (const other of others) {
    const taken = namesIn(other.document).find((id) => wanted.includes(id));
    if (taken === undefined) continue;
    const who = hidden.includes(other.id)
      ? "A published flow that you can't see"
      : `The published flow "${other.name}"`;
    const message = `${who} is already the tool "${taken}". Give one of them another tool name.`;
    throw new ApiError(409, message, { code: 'tool-name-taken' });
  }
}

function namesIn(document: string): string[] {
  return triggersOfKind(JSON.parse(document), 'tool').map(({ id }) => id);
}
