import { type Json, type JsonObject, quote } from '@signalbox/conditions';
import { DEFAULT_SETTINGS, type Flow, isTrigger, RUN_LIMITS, type Step, UnreadableError } from '@signalbox/graph';
import type { Draft } from '../draft.ts';
import { type DifyNode, readPart, takesFiles, type Workflow, workflowSchema } from '../dsl.ts';
import { DifyGraph, isNote } from '../graph.ts';
import { convertLevel } from '../levels.ts';
import type { App } from '../node-context.ts';
import type { Origin } from '../report.ts';
import { holdsRemovedSecret } from '../secrets.ts';
import { literalData } from '../texts.ts';
import { constantOf, fieldOf, slot, stm, typeNamed } from '../values.ts';
import { Variables } from '../variables.ts';
import { Chat } from './chat.ts';
import { reportFeatures } from './features.ts';
import { addNote } from './notes.ts';

interface Source {
  data: Json;
  version: string;
  isChat: boolean;
  lineOf(node: DifyNode): number | undefined;
}

export function convertWorkflow({ data, version, isChat, lineOf }: Source, draft: Draft): Partial<Flow> {
  const { workflow } = readPart(workflowSchema, data);
  const graph = new DifyGraph(workflow.graph);
  const [root] = graph.rootsOf(undefined);
  if (!root) throw new UnreadableError('This Dify app has no start node.');
  let stepsOnLoops = 0;
  const app: App = {
    draft,
    graph,
    variables: new Variables(draft, graph),
    inputs: {},
    results: new Map(),
    originOf: (node) => ({
      node: node.id,
      title: node.data.title || node.data.type,
      kind: node.data.type,
      line: lineOf(node),
    }),
    convertLevel(level) {
      const before = draft.steps.length;
      const ends = convertLevel(app, level);
      // Three more make the loop itself.
      if (level.resets) stepsOnLoops += (draft.steps.length - before + 3) * level.rounds;
      return ends;
    },
  };
  const origin = app.originOf(root);
  const chat = isChat ? new Chat(app, workflow.features, version, { ...origin, title: 'Chat' }) : undefined;
  const constants = declareVariables(workflow, app);
  if (!chat) declareFiles(workflow, app);
  const ends = app.convertLevel(chat?.level ?? { rounds: 1 });
  const prompt = chat?.close(ends, workflow.features);
  const setUp = setUpSteps({ ...constants, ...chat?.initial }, app);
  if (prompt) draft.begin([...setUp, prompt], origin);
  else beginWorkflow(setUp, ends.entries, app, origin);
  for (const note of workflow.graph.nodes.filter(isNote)) addNote(note, draft);
  reportFeatures(workflow.features, draft);
  const maxLoopSteps =
    stepsOnLoops > DEFAULT_SETTINGS.maxLoopSteps ? Math.min(stepsOnLoops, RUN_LIMITS.loopCap) : undefined;
  return {
    settings: { onFailure: 'stop', maxLoopSteps, attachments: chat?.attachment ? true : undefined },
    inputs: app.inputs,
    outputs: chat ? undefined : outputsOf(app),
  };
}

/** Gives the values that the environment's and the conversation's variables start with. */
function declareVariables({ environment_variables, conversation_variables }: Workflow, app: App): JsonObject {
  const { draft, variables } = app;
  const values: JsonObject = {};
  const scopes = { env: environment_variables, conversation: conversation_variables };
  for (const [scope, declared] of Object.entries(scopes)) {
    for (const { name, value_type, value = null } of declared) {
      const holdsSecret = value_type === 'secret' || holdsRemovedSecret(value);
      if (holdsSecret)
        draft.remark('left', { title: name, message: "This variable's value is a secret, and is not in the flow." });
      if (holdsSecret && scope === 'env') {
        variables.declareSecret(name);
        continue;
      }
      const [key, type] = [draft.keyFor(name), typeNamed(value_type)];
      values[key] = literalData(constantOf(type, value));
      variables.declare(scope, name, () => ({
        formula: stm(key),
        type,
        assignable: scope === 'env' ? undefined : key,
      }));
    }
  }
  variables.declare('sys', 'timestamp', () => ({
    formula: "floor(dateDiff(now(), '1970-01-01', 'seconds'))",
    type: 'number',
  }));
  return values;
}

function declareFiles({ features }: Workflow, { variables, inputs }: App): void {
  const type = 'array[file]';
  variables.declare('sys', 'files', () => {
    if (!takesFiles(features)) return { formula: '[]', type };
    inputs.sys_files = fieldOf(type);
    return { formula: 'coalesce(input.sys_files, [])', type };
  });
}

function setUpSteps(values: JsonObject, { draft, variables }: App): Step[] {
  const { key, fields } = variables.unavailable;
  const steps: Step[] = [];
  if (Object.keys(values).length > 0)
    steps.push({ id: draft.idFor('variables'), type: 'set', name: 'Variables', values });
  if (Object.keys(fields).length > 0) {
    const name = 'Values from Dify';
    const reason =
      `The app reads secrets, or values that only Dify has: ${Object.keys(fields).join(', ')}. ` +
      'Keep a secret in a credential, and take an id from an input.';
    draft.remark('left', { title: name, step: key, message: reason });
    steps.push({ id: key, type: 'placeholder', name, reason, fields });
  }
  return steps;
}

/** A workflow's start node is its trigger. Dify's other triggers are placeholders, which follow a manual one. */
function beginWorkflow(setUp: Step[], entries: string[], { draft }: App, origin: Origin): void {
  const start = draft.steps.find(isTrigger);
  const trigger: Step = start ?? { id: draft.idFor('start'), type: 'trigger', name: 'Start', kind: 'manual' };
  if (entries.length > 1) {
    draft.remark('left', {
      title: 'Triggers',
      message: 'The app has several starts, and a run begins at them all. Give each its trigger.',
    });
  }
  const next = entries.flatMap((entry) => (entry === trigger.id ? draft.disconnect(entry) : [entry]));
  draft.begin([trigger, ...setUp], origin);
  for (const to of next) draft.connect({ from: (setUp.at(-1) ?? trigger).id }, to);
}

/** Each is given by whichever End has run. */
function outputsOf({ results }: App): JsonObject {
  const formulaOf = (name: string, ends: string[]): string =>
    ends.length === 1
      ? stm(...ends, name)
      : `[end for end in [${ends.map((end) => `coalesce(${stm(end)}, {})`).join(', ')}] if ${quote(name)} in end][-1][${quote(name)}]`;
  return Object.fromEntries([...results].map(([name, ends]) => [name, slot(formulaOf(name, ends))]));
}
