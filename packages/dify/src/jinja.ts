import type { PathKey } from '@signalbox/conditions';
import type { z } from 'zod';
import type { namedSelectors } from './dsl.ts';
import type { NodeContext } from './node-context.ts';
import { AS_JSON, type Piece, templateOf } from './texts.ts';
import { holdsFiles, inside, slot, stm, type Value } from './values.ts';

const NAME = String.raw`[\p{ID_Start}_]\p{ID_Continue}*`;
const KEY = new RegExp(String.raw`\.(${NAME})|\[\s*(?:'([^'\\]*)'|"([^"\\]*)"|(\d{1,9}))\s*\]|\.(\d{1,9})`, 'gu');
const PATH = new RegExp(`^(${NAME})((?:${KEY.source})*)$`, 'u');
const CONSTANTS = /^(true|false|none)$/i;

/** The template that does what this Jinja does, if that only inserts values. */
export function plainJinja(
  source: string,
  variables: z.infer<typeof namedSelectors>,
  node: NodeContext,
): string | undefined {
  // Jinja gives every line the same ending, and drops the last.
  const parts = partsOf(source.replace(/\r\n?/g, '\n').replace(/\n$/, ''));
  const pieces: Piece[] = [];
  for (const part of parts ?? []) {
    if (typeof part === 'string') {
      pieces.push(part);
      continue;
    }
    const variable = variables.findLast(({ variable }) => variable === part.name);
    if (!variable) continue;
    const value = inside(node.read(variable.value_selector), part.keys);
    if (holdsFiles(value)) return undefined;
    pieces.push(value);
  }
  return parts && templateOf(pieces, (value) => slot(printed(value, node)));
}

type Part = string | { name: string; keys: PathKey[] };

function partsOf(source: string): Part[] | undefined {
  const parts: Part[] = [];
  const opening = /\{[{#%]/g;
  let from = 0;
  let trimsNext = false;
  for (;;) {
    const tag = opening.exec(source);
    const words: string = trimsNext ? source.slice(from, tag?.index).trimStart() : source.slice(from, tag?.index);
    if (!tag) return [...parts, words];
    const end = source.indexOf(tag[0] === '{#' ? '#}' : '}}', opening.lastIndex);
    if (tag[0] === '{%' || end < 0) return undefined;
    const content = source.slice(opening.lastIndex, end);
    parts.push(content.startsWith('-') ? words.trimEnd() : words);
    trimsNext = content.endsWith('-');
    from = opening.lastIndex = end + 2;
    if (tag[0] === '{#') continue;
    const [, name, rest = ''] = PATH.exec(content.replace(/^-|-$/g, '').trim()) ?? [];
    if (name === undefined || CONSTANTS.test(name)) return undefined;
    const keys = [...rest.matchAll(KEY)].map(([, a, b, c, index, dotted]) => a ?? b ?? c ?? Number(index ?? dotted));
    parts.push({ name, keys });
  }
}

/** As Python prints it. */
function printed({ formula, type, none, onlyWith }: Value, node: NodeContext): string {
  if (!['string', 'number', 'boolean'].includes(type)) node.differs(AS_JSON);
  if (none || onlyWith) node.differs('A value that is absent gives empty text, where Jinja writes "None".');
  let text = type === 'string' ? formula : `text(${formula})`;
  if (type === 'boolean') text = `('True' if ${formula} else 'False')`;
  if (none) text = type === 'string' ? `coalesce(${text}, '')` : `(${text} if ${formula} != null else '')`;
  return onlyWith ? `(${text} if exists(${stm(onlyWith)}) else '')` : text;
}
