import { type Json, showValue } from '@signalbox/conditions';

/** Such as `the model went from "a" to "b"`. Long texts are shown where they first differ. */
export function valueChange(subject: string, before: Json | undefined, after: Json | undefined): string {
  if (before === undefined) return `${subject} was set to ${showValue(after)}`;
  if (after === undefined) return `${subject} was removed (it was ${showValue(before)})`;
  if (Array.isArray(before) && Array.isArray(after)) return listChange(subject, before, after);
  const focus = typeof before === 'string' && typeof after === 'string' ? firstDifference(before, after) : 0;
  return `${subject} went from ${showValue(before, focus)} to ${showValue(after, focus)}`;
}

function listChange(subject: string, before: Json[], after: Json[]): string {
  const [gained, lost] = [onlyIn(after, before), onlyIn(before, after)];
  const shown = (items: Json[]): string => showValue(items).slice(1, -1);
  const parts = [gained.length > 0 && `gained ${shown(gained)}`, lost.length > 0 && `lost ${shown(lost)}`].filter(
    Boolean,
  );
  return `${subject} ${parts.join(' and ') || `went from ${showValue(before)} to ${showValue(after)}`}`;
}

function onlyIn(list: Json[], other: Json[]): Json[] {
  const others = new Set(other.map((item) => JSON.stringify(item)));
  return list.filter((item) => !others.has(JSON.stringify(item)));
}

function firstDifference(before: string, after: string): number {
  let at = 0;
  while (at < before.length && before[at] === after[at]) at++;
  return at;
}
