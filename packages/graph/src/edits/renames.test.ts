import { describe, expect, it } from 'vitest';
import { emptyFlow } from '../document/basics.ts';
import type { Flow } from '../document/flow.ts';
import { applyEdits } from './apply.ts';
import { renameField } from './rename-field.ts';
import { renameKey } from './rename-key.ts';
import { renameMarker } from './rename-marker.ts';

const flowWith = ({ key = 'verdict', marker = 'RELEVANT', field = 'total', input = 'topic' }): Flow => ({
  ...emptyFlow('Renames'),
  inputs: { [input]: { type: 'text' } },
  steps: [
    {
      id: 'judge',
      type: 'task',
      output: key,
      markers: [marker, 'IRRELEVANT'],
      instructions: `{{input.${input}}}: ${marker} or IRRELEVANT?`,
    },
    { id: 'count', type: 'task', fields: { [field]: { type: 'number' } }, instructions: `The verdict is {{${key}}}` },
    { id: 'tell', type: 'end', message: `{{previous.${field}}} of {{stm.count.${field}?}}` },
  ],
  connections: [
    {
      id: 'a',
      from: 'judge',
      to: 'count',
      when: { expression: `'${marker}' in stm.${key}  and 'verdict' != input.${input}` },
    },
    {
      id: 'b',
      from: 'count',
      to: 'tell',
      when: { rules: { all: [{ field: `stm.count.${field}`, op: 'exists' }] } },
      back: { message: `No verdict on {{input.${input}}}: {{${key}}}, {{count.${field}}}` },
    },
  ],
  tests: [
    {
      name: 'One',
      input: { [input]: 'x' },
      replies: { judge: [marker], count: [`{"${field}":1}`] },
      expect: { stm: { [key]: marker } },
    },
  ],
});
const FLOW = flowWith({});

describe('a rename changes every reader and test, and nothing else', () => {
  it('of a key', () => {
    expect(applyEdits(FLOW, renameKey(FLOW, 'verdict', 'ruling'))).toEqual(flowWith({ key: 'ruling' }));
  });

  it('of a marker', () => {
    expect(applyEdits(FLOW, renameMarker(FLOW, 'judge', 'RELEVANT', 'KEEP'))).toEqual(flowWith({ marker: 'KEEP' }));
  });

  it('of a field', () => {
    expect(applyEdits(FLOW, renameField(FLOW, 'count', 'total', 'sum'))).toEqual(flowWith({ field: 'sum' }));
  });

  it('of an input', () => {
    expect(applyEdits(FLOW, renameField(FLOW, undefined, 'topic', 'theme'))).toEqual(flowWith({ input: 'theme' }));
  });

  it('of one writer’s key, where another branch writes it too', () => {
    const branches = (left: string): Flow => ({
      ...emptyFlow('Branches'),
      steps: [
        { id: 'start', type: 'trigger' },
        { id: 'left', type: 'task', output: left },
        { id: 'right', type: 'task', output: 'answer' },
        { id: 'left_end', type: 'end', message: `{{${left}}}` },
        { id: 'right_end', type: 'end', message: '{{answer}}' },
      ],
      connections: ['left', 'right'].flatMap((side) => [
        { id: `to_${side}`, from: 'start', to: side },
        { id: `from_${side}`, from: side, to: `${side}_end` },
      ]),
    });
    const flow = branches('answer');
    expect(applyEdits(flow, renameKey(flow, 'answer', 'reply', 'left'))).toEqual(branches('reply'));
  });
});
