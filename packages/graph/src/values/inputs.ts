import type { JsonObject } from '@signalbox/conditions';
import type { Fields } from '../document/fields.ts';
import type { Flow } from '../document/flow.ts';
import type { Step } from '../document/steps.ts';
import type { StepNode } from '../shape/links.ts';
import type { FlowShape } from '../shape/shape.ts';
import type { ValueShape } from '../steps/definition.ts';
import { triggerKindOf } from '../steps/triggers.ts';

const text = (description: string): Fields[string] => ({ type: 'text', required: true, description });

const FAILURE_INPUT: Fields = {
  flow: text('The name of the flow whose run went wrong'),
  flowId: text('Its id'),
  run: text('The id of that run'),
  status: { ...text('How it ended'), options: ['failed', 'capped', 'aborted', 'completed-with-failures'] },
  step: text('The name of the step that failed'),
  error: text('What went wrong'),
  link: text('The address of the run’s page'),
};

/** Stands in for what a test or a preview leaves out. */
export const SAMPLE_FAILURE: JsonObject = {
  flow: 'Example flow',
  flowId: 'example',
  run: 'example',
  status: 'failed',
  step: 'Example step',
  error: 'This is an example. Nothing has failed.',
  link: 'https://example.com/',
};

/** What a run that starts there is given. A failure trigger brings its own input, whatever the flow declares. */
export function inputsAt(flow: Flow, start: Step | undefined): Fields | undefined {
  return triggerKindOf(start) === 'failure' ? FAILURE_INPUT : flow.inputs;
}

export function inputShape(flow: Flow, start: Step | undefined): ValueShape {
  return { type: 'object', fields: inputsAt(flow, start) };
}

/** The starts whose input may reach a step: one for each declaration. */
export function inputSourcesOf(shape: FlowShape, node: StepNode): (Step | undefined)[] {
  const isFailure = ({ step }: StepNode): boolean => triggerKindOf(step) === 'failure';
  if (!shape.starts.some(isFailure)) return [undefined];
  const reaching = shape.starts.filter((start) => start === node || shape.isUpstream(start, node));
  const starts = reaching.length > 0 ? reaching : shape.starts;
  return [starts.find((start) => !isFailure(start)), starts.find(isFailure)].flatMap((start) => start?.step ?? []);
}
