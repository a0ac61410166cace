import type { Condition, JsonObject } from '@signalbox/conditions';
import type { Connection, Flow } from '../document/flow.ts';
import type { Step, StepOf } from '../document/steps.ts';
import type { KeyWrite, Place, StepDefinition } from './definition.ts';
import { STEP_DEFINITIONS } from './definitions.ts';
import { isTrigger } from './triggers.ts';

export function definitionOf(step: Step): StepDefinition {
  return STEP_DEFINITIONS[step.type];
}

/** What people call the step. */
export function stepName(step: Step): string {
  return step.name?.trim() || step.id;
}

export function usesModel(step: Step): boolean {
  return definitionOf(step).usesModel?.(step) ?? false;
}

export function converses(step: Pick<Step, 'type'> | undefined): boolean {
  return step !== undefined && STEP_DEFINITIONS[step.type].converses === true;
}

/** Whether the user of a chat hears from it. */
export function speaks(step: Step): boolean {
  const { talks, announces } = definitionOf(step);
  return talks === true || announces?.(step) === true;
}

export function handsOff(step: Pick<Step, 'type'> | undefined): boolean {
  return step !== undefined && STEP_DEFINITIONS[step.type].handsOff === true;
}

export function responds(step: Pick<Step, 'type'>): boolean {
  return STEP_DEFINITIONS[step.type].response !== undefined;
}

export function isPlaceholder(step: Step): step is StepOf<'placeholder'> {
  return definitionOf(step).standsIn === true;
}

/** Whether it is a For each. */
export function hasBody(step: Pick<Step, 'type'> | undefined): boolean {
  return step !== undefined && STEP_DEFINITIONS[step.type].items !== undefined;
}

/** Nothing for a step that is no For each. */
export function itemsOf(step: Step): { over: string; as: string; indexAs: string } | undefined {
  return definitionOf(step).items?.(step);
}

/** The keys under which a For each gives its body the item and the index. */
export function itemKeyNames(step: Step): string[] {
  const items = itemsOf(step);
  return items ? [items.as, items.indexAs] : [];
}

/** A run has one start, one caller and one conversation, which items can't share. */
export function fitsInBody(step: Pick<Step, 'type'>): boolean {
  return !isTrigger(step) && !responds(step) && !STEP_DEFINITIONS[step.type].talks;
}

/** The step as far as a run can tell. */
export function withoutLayout(step: Step): object {
  const drawn = ['position', ...(definitionOf(step).layout ?? [])];
  return Object.fromEntries(Object.entries(step).filter(([field]) => !drawn.includes(field)));
}

export function formulasOf(owner: Step | Connection): { place: Place; formula: string }[] {
  return isStep(owner) ? (definitionOf(owner).formulas?.(owner) ?? []) : [];
}

/** Nothing for a step whose result is not its own keys. */
export function assignedBy(step: Step | undefined): JsonObject | undefined {
  return step && definitionOf(step).assigns?.(step);
}

/** Whether it does work of its own, as opposed to steering the run or talking with a person. */
export function canFail(step: Step): boolean {
  const { writes, refusesBlanks, converses, form, memory } = definitionOf(step);
  return !converses && !form && (writes !== undefined || memory !== undefined || refusesBlanks === true);
}

/** Whether it reads or writes what is kept for the run's user. */
export function usesUserMemory(step: Step): boolean {
  const memory = definitionOf(step).memory?.(step);
  return memory !== undefined && memory.key === undefined;
}

export function retryOf(step: Step): { attempts?: number; delaySeconds?: number } | undefined {
  return definitionOf(step).retries && 'retry' in step ? step.retry : undefined;
}

export function stopsOnFailure(step: Step, { settings }: Pick<Flow, 'settings'>): boolean {
  return (step.onFailure ?? settings?.onFailure) === 'stop';
}

export function flowCalledBy(step: Step): string | undefined {
  return definitionOf(step).calls?.(step);
}

export function agentIdOf(step: Step): string | undefined {
  return 'agent' in step ? step.agent || undefined : undefined;
}

export function writesOf(step: Step): KeyWrite[] {
  return definitionOf(step).writes?.(step) ?? [];
}

export function templatesOf(owner: Step | Connection): { place: Place; text: string }[] {
  if (isStep(owner)) return definitionOf(owner).templates?.(owner) ?? [];
  return owner.back?.message === undefined ? [] : [{ place: ['back', 'message'], text: owner.back.message }];
}

/** A place with no condition is one that needs a condition and has none yet. */
export function conditionsOf(owner: Step | Connection): { place: Place; condition: Condition | undefined }[] {
  if (isStep(owner)) return definitionOf(owner).conditions?.(owner) ?? [];
  return [
    ...(owner.when ? [{ place: ['when'], condition: owner.when }] : []),
    ...(owner.back?.when ? [{ place: ['back', 'when'], condition: owner.back.when }] : []),
  ];
}

export function isStep(owner: Step | Connection): owner is Step {
  return !('from' in owner && 'to' in owner);
}

/** The templates of the files that a step shows its model. A blank one, left over from editing, is none. */
export function attachmentsOf(step: Step): { place: Place; text: string }[] {
  return (definitionOf(step).attachments?.(step) ?? []).filter(({ text }) => text.trim() !== '');
}
