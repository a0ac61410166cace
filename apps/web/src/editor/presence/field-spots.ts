import { type FieldSpot, LONGEST_FIELD_NAME } from './whereabouts.ts';

// A field is known by its label and those of the groups round it, so every form has this without asking for it.

const FIELDS =
  ':is(input, textarea, select, [role=textbox], [role=combobox]):not([aria-hidden=true], [type=password], [type=hidden])';
const GROUPS = 'fieldset, [role=group], [role=tabpanel], [data-fields-of]';

export type TextControl = HTMLInputElement | HTMLTextAreaElement;

/** Where the focus is among a panel's fields, if it is in one. */
export function focusedSpot(panel: HTMLElement): FieldSpot | undefined {
  const field = document.activeElement;
  if (!(field instanceof HTMLElement) || !panel.contains(field) || !field.matches(FIELDS)) return undefined;
  const name = nameOf(field);
  const { selectionStart: start, selectionEnd: end } = showsItsText(field) ? field : ({} as Partial<TextControl>);
  const range: FieldSpot['range'] = start == null || end == null ? undefined : [start, end];
  return { name, nth: fieldsNamed(panel, name).indexOf(field), range };
}

/** The field, or while it is folded away, what holds it: an agent's row. */
export function fieldAt(panel: HTMLElement, { name, nth }: FieldSpot): HTMLElement | undefined {
  const holds = ({ dataset }: HTMLElement): boolean => name.endsWith(`/${dataset.fieldsOf}`);
  const folded = [...panel.querySelectorAll<HTMLElement>('[data-fields-of][data-state=closed]')];
  return fieldsNamed(panel, name)[nth] ?? folded.find(holds);
}

/** A code editor takes its keys in a hidden control, and draws the text itself. */
export function showsItsText(field: HTMLElement): field is TextControl {
  return (
    (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) && !field.closest('.monaco-editor')
  );
}

/** What a person sees as the field. */
export function frameOf(field: HTMLElement): HTMLElement {
  return field.closest('.control') ?? field.closest('.monaco-editor') ?? field;
}

function fieldsNamed(panel: HTMLElement, name: string): HTMLElement[] {
  return [...panel.querySelectorAll<HTMLElement>(FIELDS)].filter((field) => nameOf(field) === name);
}

function nameOf(field: HTMLElement): string {
  const labels = [];
  for (let at: HTMLElement | null | undefined = field; at; at = at.parentElement?.closest<HTMLElement>(GROUPS))
    labels.push(labelOf(at));
  return labels.filter(Boolean).join('/').slice(0, LONGEST_FIELD_NAME);
}

function labelOf(element: HTMLElement): string | null | undefined {
  const label =
    document.getElementById(element.getAttribute('aria-labelledby') ?? '') ??
    (element as Partial<TextControl>).labels?.[0] ??
    element.querySelector(':scope > legend');
  return element.dataset.fieldsOf ?? element.getAttribute('aria-label') ?? label?.textContent;
}
