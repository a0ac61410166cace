import { type Condition, fieldsMadeBy, type Json, kindOf } from '@signalbox/conditions';
import type { Fields } from '../document/fields.ts';
import { withNoneRequired } from '../document/form-values.ts';
import type { ReviewPath, StepOf, StepType } from '../document/steps.ts';
import { shapeOfField } from '../values/members.ts';
import type { Place, StepDefinition, ValueShape } from './definition.ts';
import { memoryStepLacks, recalledShape } from './memory.ts';
import { FOUND_FIELDS } from './searches.ts';

const TRIGGER_ALIASES = {
  manual: undefined,
  schedule: 'Clock trigger',
  webhook: 'Webhook trigger',
  request: 'Request trigger',
  failure: 'Failure trigger',
  tool: 'Tool trigger',
};

export const STEP_DEFINITIONS: { [Type in StepType]: StepDefinition<StepOf<Type>> } = {
  trigger: {
    label: 'Manual trigger',
    alias: ({ kind }) => kind && TRIGGER_ALIASES[kind],
    leaves: 'all',
    runsUnwired: true,
    result: () => 'input',
  },
  task: {
    label: 'Task',
    alias: ({ agent, instructions }) => Boolean(agent) && instructions === undefined && 'Agent',
    leaves: 'all',
    runsUnwired: true,
    needsAgent: true,
    usesModel: () => true,
    modelChoice: (step) => step,
    retries: true,
    result: replyShape,
    replyFormat: ({ markers, fields }) => ({ markers, fields }),
    writes: (step) => [{ key: outputKey(step), ...replyShape(step) }],
    asksModelFor: ({ fields }) => ({ declaredIn: 'fields', fields }),
    attachments: filesIn,
    templates: (step) => [...textsIn(step.instructions, ['instructions']), ...filesIn(step)],
  },
  action: {
    label: 'Action',
    alias: ({ tool }, { flowKind }) => tool === 'http' && (flowKind === 'conversation' ? 'Webhook' : 'HTTP request'),
    leaves: 'all',
    runsUnwired: true,
    refusesBlanks: true,
    acts: true,
    retries: true,
    toolCall: ({ tool, args }) => ({ tool, args }),
    lacks: (step) => (step.tool ? undefined : 'a tool'),
    result: declaredShape,
    replyFormat: ({ fields }) => ({ fields }),
    writes: (step) => [{ key: outputKey(step), ...declaredShape(step) }],
    templates: (step) => textsIn(step.args, ['args']),
  },
  search: {
    label: 'Search knowledge',
    leaves: 'all',
    runsUnwired: true,
    searches: true,
    lacks: (step) => (step.knowledge?.length ? undefined : 'a knowledge base'),
    result: () => declaredShape({ fields: FOUND_FIELDS }),
    writes: (step) => [{ key: outputKey(step), ...declaredShape({ fields: FOUND_FIELDS }) }],
    templates: (step) => textsIn(step.query, ['query']),
  },
  set: {
    label: 'Set values',
    leaves: 'all',
    runsUnwired: true,
    result: () => ({ type: 'object' }),
    writes: (step) => Object.entries(step.values ?? {}).map(([key, value]) => ({ key, ...setValueShape(value) })),
    keysIn: 'values',
    assigns: (step) => step.values ?? {},
    templates: (step) => textsIn(step.values, ['values']),
  },
  code: {
    label: 'Code',
    leaves: 'all',
    runsUnwired: true,
    leavesOutBlanks: true,
    lacks: (step) => (step.code?.trim() ? undefined : 'a function main'),
    result: declaredShape,
    replyFormat: ({ fields }) => ({ fields }),
    writes: (step) => [{ key: outputKey(step), ...declaredShape(step) }],
    templates: (step) => textsIn(step.inputs, ['inputs']),
  },
  placeholder: {
    label: 'Placeholder',
    leaves: 'all',
    runsUnwired: true,
    leavesOutBlanks: true,
    retries: true,
    standsIn: true,
    result: declaredShape,
    replyFormat: ({ fields }) => ({ fields }),
    writes: (step) => [{ key: outputKey(step), ...declaredShape(step) }],
    templates: (step) => textsIn(step.inputs, ['inputs']),
  },
  recall: {
    label: 'Read memory',
    leaves: 'all',
    runsUnwired: true,
    memory: ({ key, fields = {} }) => ({ key, reads: fields }),
    lacks: ({ key, fields }) => memoryStepLacks(key, fields, 'a value to read'),
    result: recalledShape,
    replyFormat: ({ fields }) => ({ fields }),
    writes: (step) => [{ key: outputKey(step), ...recalledShape(step) }],
    templates: ({ key, fields = {} }) => [
      ...textsIn(key, ['key']),
      ...Object.entries(fields).flatMap(([name, field]) => textsIn(field.default, ['fields', name, 'default'])),
    ],
  },
  remember: {
    label: 'Write memory',
    leaves: 'all',
    runsUnwired: true,
    leavesOutBlanks: true,
    memory: ({ key, values = {} }) => ({ key, writes: values }),
    lacks: ({ key, values }) => memoryStepLacks(key, values, 'a value to write'),
    result: () => 'previous',
    templates: ({ key, values }) => [...textsIn(key, ['key']), ...textsIn(values, ['values'])],
  },
  join: { label: 'Join', leaves: 'all', gathersBranches: true, result: () => 'previous' },
  flow: {
    label: 'Sub-flow',
    alias: (_, { flowKind }) => flowKind === 'policy' && 'Delegate',
    leaves: 'all',
    runsUnwired: true,
    usesModel: (step) => isQuestion(step.when),
    result: () => ({}),
    writes: (step) => [{ key: outputKey(step) }],
    acts: true,
    leavesOutBlanks: true,
    templates: (step) => textsIn(step.input, ['input']),
    calls: (step) => step.flow || undefined,
    lacks: (step) => (step.flow ? undefined : 'a flow to call'),
    conditions: (step) => (step.when ? [{ place: ['when'], condition: step.when }] : []),
  },
  each: {
    label: 'For each',
    leaves: 'all',
    runsUnwired: true,
    items: ({ over = '', as, indexAs }) => ({ over, as: as || 'item', indexAs: indexAs || 'index' }),
    collectsIn: 'collect',
    layout: ['frame'],
    lacks: (step) => (step.over?.trim() ? undefined : 'a list to go through'),
    result: collectedShape,
    writes: (step) => [{ key: outputKey(step), ...collectedShape(step) }],
    formulas: ({ over }) => (over?.trim() ? [{ place: ['over'], formula: over }] : []),
    templates: (step) => textsIn(step.collect, ['collect']),
  },
  condition: {
    label: 'Condition',
    alias: (_, { flowKind }) => flowKind === 'policy' && 'Branch',
    leaves: 'exit',
    exits: ['yes', 'no'],
    usesModel: (step) => isQuestion(step.when),
    result: () => 'previous',
    branchesOn: (step) => step.when,
    conditions: (step) => [{ place: ['when'], condition: step.when }],
  },
  route: {
    label: 'Agents Route',
    leaves: 'first',
    exits: ['otherwise'],
    usesModel: (step) => step.by === 'model',
    result: () => 'previous',
  },
  prompt: {
    label: 'Prompt',
    alias: ({ greeting }, { isFirst }) => isFirst && greeting !== undefined && 'Start Call',
    leaves: 'one',
    needsAgent: true,
    talks: true,
    converses: true,
    usesModel: () => true,
    result: () => ({ type: 'text' }),
    writes: (step) =>
      Object.entries(step.extract ?? {}).map(([key, { type, options, description, items, fields }]) => ({
        key,
        ...shapeOfField({ type, options, description, items, fields }),
      })),
    keysIn: 'extract',
    tools: (step) => step.tools ?? [],
    asksModelFor: ({ extract }) => ({ declaredIn: 'extract', fields: extract }),
    attachments: filesIn,
    templates: (step) => [
      ...textsIn(step.greeting, ['greeting']),
      ...textsIn(step.instructions, ['instructions']),
      ...filesIn(step),
    ],
  },
  subagent: {
    label: 'Sub-agent',
    leaves: 'one',
    needsAgent: true,
    talks: true,
    handsOff: true,
    usesModel: () => true,
    result: () => ({ type: 'text', prose: true }),
    writes: (step) => [{ key: outputKey(step), type: 'text', prose: true }],
    attachments: filesIn,
    templates: filesIn,
  },
  handover: {
    label: 'Hand over',
    leaves: 'exit',
    exits: ['returned', 'unanswered'],
    talks: true,
    handsOver: true,
    result: () => ({ type: 'text' }),
    templates: (step) => [...textsIn(step.message, ['message']), ...textsIn(step.title, ['title'])],
  },
  wait: {
    label: 'Wait',
    leaves: 'all',
    runsUnwired: true,
    refusesBlanks: true,
    pause: ({ seconds, until }) => ({ seconds, until }),
    lacks: ({ seconds = '', until = '' }) => (seconds === '' && until === '' ? 'a length or a time' : undefined),
    result: () => 'previous',
    templates: ({ seconds, until }) => [...textsIn(seconds, ['seconds']), ...textsIn(until, ['until'])],
  },
  respond: {
    label: 'Respond',
    leaves: 'all',
    runsUnwired: true,
    refusesBlanks: true,
    response: ({ status, headers }) => ({ status, headers }),
    result: () => 'previous',
    templates: (step) => (['status', 'headers', 'body'] as const).flatMap((field) => textsIn(step[field], [field])),
  },
  review: {
    label: 'Review',
    leaves: 'exit',
    exits: ['approved', 'denied'],
    result: () => ({ type: 'text', options: ['approved', 'denied'] }),
    form: (step) => step.fields ?? {},
    writes: (step) => [{ key: outputKey(step), type: 'object', fields: decisionFields(step) }],
    templates: ({ title, details, fields = {} }) => [
      ...textsIn(title, ['title']),
      ...textsIn(details, ['details']),
      ...Object.entries(fields).flatMap(([name, field]) => textsIn(field.default, ['fields', name, 'default'])),
    ],
    conditions: (step) => forksIn(step.path ?? [], ['path']),
    notifiesBy: (step) => (namesChannel(step.path) ? ['slack'] : []),
  },
  end: {
    label: 'End',
    alias: ({ outcome, message }, { flowKind }) =>
      outcome ? 'Outcome' : flowKind === 'conversation' && message !== undefined && 'End Call',
    leaves: 'nothing',
    runsUnwired: true,
    result: () => ({}),
    announces: (step) => Boolean(step.message?.trim()),
    templates: (step) => textsIn(step.message, ['message']),
  },
};

export function outputKey(step: { id: string; output?: string }): string {
  return step.output || step.id;
}

/** The markers that a reply must choose from. A blank or repeated one, left over from editing, is no marker. */
export function markersOf(step: StepOf<'task'>): string[] {
  return [...new Set(step.markers?.filter((marker) => marker.trim() !== ''))];
}

function replyShape(step: StepOf<'task'>): ValueShape {
  if (step.fields && Object.keys(step.fields).length > 0) return { type: 'object', fields: step.fields };
  const markers = markersOf(step);
  return markers.length > 0 ? { type: 'text', markers } : { type: 'text', prose: true };
}

function declaredShape({ fields }: { fields?: Fields }): ValueShape {
  return fields && Object.keys(fields).length > 0 ? { type: 'object', fields, asGiven: true } : {};
}

/** Only an approval is sure to have the required values. */
function decisionFields({ fields = {} }: StepOf<'review'>): Fields {
  return {
    decision: { type: 'text', required: true, options: ['approved', 'denied'] },
    by: { type: 'text', required: true, description: 'Who decided. Empty if nobody did in time' },
    comment: { type: 'text', required: true, description: 'Their comment, which may be empty' },
    values: { type: 'object', required: true, fields: withNoneRequired(fields) },
  };
}

function collectedShape({ collect }: { collect?: Json }): ValueShape {
  const itemNames = fieldsMadeBy(collect);
  return itemNames?.length ? { type: 'list', itemNames } : { type: 'list' };
}

function setValueShape(value: Json): ValueShape {
  const type = kindOf(value);
  // A lone placeholder keeps the type of what it reads.
  const mayBeAnything = type === 'null' || (typeof value === 'string' && /^\{\{.*\}\}$/s.test(value));
  return mayBeAnything ? {} : { type };
}

function filesIn({ files }: { files?: string | string[] }): { place: Place; text: string }[] {
  return textsIn(files, ['files']);
}

function isQuestion(condition: Condition | undefined): boolean {
  return condition !== undefined && 'question' in condition;
}

export function textsIn(value: Json | undefined, place: Place): { place: Place; text: string }[] {
  if (typeof value === 'string') return [{ place, text: value }];
  if (typeof value !== 'object' || value === null) return [];
  const members: [string | number, Json][] = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return members.flatMap(([key, member]) => textsIn(member, [...place, key]));
}

function forksIn(path: ReviewPath, place: Place): { place: Place; condition: Condition }[] {
  return path.flatMap((entry, index) =>
    'if' in entry
      ? [
          { place: [...place, index, 'if'], condition: entry.if },
          ...forksIn(entry.then ?? [], [...place, index, 'then']),
          ...forksIn(entry.else ?? [], [...place, index, 'else']),
        ]
      : [],
  );
}

function namesChannel(path: ReviewPath = []): boolean {
  return path.some((entry) =>
    'if' in entry ? namesChannel(entry.then) || namesChannel(entry.else) : entry.slackChannel?.trim(),
  );
}
