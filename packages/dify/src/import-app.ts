import type { Json } from '@signalbox/conditions';
import {
  excessOfData,
  type Flow,
  FORMAT_VERSION,
  isDifyApp,
  lineAt,
  linesOfIds,
  parseData,
  UnreadableError,
} from '@signalbox/graph';
import { convertBasicApp } from './apps/basic.ts';
import { reportModels } from './apps/features.ts';
import { convertWorkflow } from './apps/workflow.ts';
import { Draft } from './draft.ts';
import { headSchema, readPart, withoutNulls } from './dsl.ts';
import type { DifyImport } from './report.ts';
import { holdsRemovedSecret, SECRET_REMOVED, withoutSecrets } from './secrets.ts';
import { CannotConvert } from './values.ts';

/**
 * Converts the text of a Dify app. Gives nothing for a file that may be a Signalbox flow, and throws an `UnreadableError`
 * for a faulty file, or one of another tool.
 */
export function importDifyApp(text: string): DifyImport | undefined {
  const parsed = parseData(text);
  if (!isDifyApp(parsed)) return undefined;
  const excess = excessOfData(parsed as object);
  if (excess) throw new UnreadableError(`The app is ${excess}.`);
  const data = withoutSecrets(withoutNulls(parsed as Json));
  const { app, version } = readPart(headSchema, data);
  const draft = new Draft();
  try {
    const parts = convert(app.mode, { data, version, text }, draft);
    reportModels(draft);
    if (holdsRemovedSecret([draft.steps, draft.agents, draft.notes, app.description] as Json)) {
      draft.remark('left', {
        title: 'Secrets',
        message: `Search the flow for ${SECRET_REMOVED}, which stands where one was taken out.`,
      });
    }
    return draft.finish({
      formatVersion: FORMAT_VERSION,
      name: app.name || 'Dify app',
      description: app.description,
      ...parts,
    });
  } catch (error) {
    // Only a node can become a placeholder.
    throw error instanceof CannotConvert
      ? new UnreadableError(`This Dify app can't be converted. ${error.message}`)
      : error;
  }
}

function convert(
  mode: string,
  { data, version, text }: { data: Json; version: string; text: string },
  draft: Draft,
): Partial<Flow> {
  if (mode === 'workflow' || mode === 'advanced-chat') {
    const lines = linesOfIds(text, [['workflow', 'graph', 'nodes']]);
    return convertWorkflow({ data, version, isChat: mode !== 'workflow', lineOf: ({ id }) => lines.get(id) }, draft);
  }
  if (mode === 'chat' || mode === 'agent-chat' || mode === 'completion') {
    return convertBasicApp(data, mode !== 'completion', draft, lineAt(text, ['model_config']));
  }
  throw new UnreadableError(`This Dify app has the mode "${mode}", which can't be imported.`);
}
