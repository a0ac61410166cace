import type { Json } from '@signalbox/conditions';
import { misfit } from '../document/check-fields.ts';
import type { FormFields } from '../document/fields.ts';
import { MEMORY_LIMITS } from '../limits.ts';
import type { ValueShape } from './definition.ts';

const UNSTORABLE = /[\p{Cc}\p{Cs}]/u;

/** Why a value can't be kept under this name, as a sentence. */
export function memoryNameFault(name: string): string | undefined {
  const { nameCharacters } = MEMORY_LIMITS;
  if (name !== '' && name.length <= nameCharacters && !name.includes('.') && !UNSTORABLE.test(name)) return undefined;
  return `A name in memory has from 1 to ${nameCharacters} characters, with no dot or control character.`;
}

/** Keys are compared exactly as they are, so one that a database would have to change is refused. */
export function memoryKeyFault(key: string): string | undefined {
  const { keyCharacters } = MEMORY_LIMITS;
  if (key.trim() === '') return 'its key is empty';
  if (key.length > keyCharacters) return `its key is over the limit of ${keyCharacters} characters`;
  return UNSTORABLE.test(key) ? 'its key holds a control character' : undefined;
}

export function memoryStepLacks(key: string | undefined, named: object = {}, value: string): string | undefined {
  if (key?.trim() === '') return 'a key';
  return Object.keys(named).length > 0 ? undefined : value;
}

/** Whether it is the same in every run. */
export function isFixedDefault(written: Json | undefined): written is Json {
  return written !== undefined && !JSON.stringify(written).includes('{{');
}

/** Anything may never have been written, so only a field with a default that can't fail is sure to be there. */
export function recalledShape({ fields = {} }: { fields?: FormFields }): ValueShape {
  const recalled = Object.entries(fields).map(([name, { default: written, required: _, ...field }]) => {
    const isSure = isFixedDefault(written) && !misfit(field, written);
    return [name, isSure ? { ...field, required: true } : field];
  });
  return { type: 'object', fields: Object.fromEntries(recalled) };
}
