import { isObject, type Json, parseJson } from '@signalbox/conditions';
import { type Draft, spread } from '../draft.ts';
import type { DifyNode } from '../dsl.ts';

export function addNote({ data, position }: DifyNode, draft: Draft): void {
  const source = typeof data.text === 'string' ? data.text : '';
  const document = parseJson(source);
  const text = (isObject(document) ? plainText(document.root ?? null) : source).trim();
  if (text) draft.notes.push({ id: draft.idFor('note'), text, position: spread(position) });
}

/** Dify keeps a note as the tree of its rich-text editor, Lexical. */
function plainText(part: Json): string {
  if (!isObject(part)) return '';
  const { type, text, url, children } = part;
  if (typeof text === 'string') return text;
  const inner = Array.isArray(children) ? children.map(plainText).join('') : '';
  if (typeof url === 'string') return inner === url ? url : `${inner} (${url})`;
  return type === 'list' ? inner : `${type === 'listitem' ? '- ' : ''}${inner}\n`;
}
