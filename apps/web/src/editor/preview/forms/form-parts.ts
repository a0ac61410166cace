import type { Field, Fields } from '@signalbox/graph';

/** A declared field in a form. An object with `fields` has no control of its own, and is followed by what it holds. */
export interface FormPart {
  name: string;
  place: string[];
  field: Field;
  isGroup: boolean;
  /** The place of the object whose `fields` declare it. It is required only where that is there. */
  holder: string[];
}

/** With `flat`, a dot at the top level is part of a name, as in a scratchpad key. */
export function partsOf(fields: Fields, flat = false, holder: string[] = []): FormPart[] {
  return Object.entries(fields).flatMap(([key, field]) => {
    const place = [...holder, ...(flat ? [key] : key.split('.'))];
    const inner = field.type === 'object' ? partsOf(field.fields ?? {}, false, place) : [];
    return [{ name: place.join('.'), place, field, isGroup: inner.length > 0, holder }, ...inner];
  });
}
