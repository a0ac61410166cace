import { type Path, printPath } from '@signalbox/conditions';
import { fieldNamesOf, hasRequestAt, isCredentialName, REQUEST_SHAPE } from '@signalbox/graph';
import type { LintContext } from '../context.ts';
import { consequenceOf } from './consequence.ts';
import type { Read, ReadingSite } from './sites.ts';

export interface RequestFault {
  message: string;
  suggestion?: { path: Path; close: boolean };
}

/** Why `path`, which starts with `request`, can never have a value. */
export function requestFault(path: Path, read: Read, site: ReadingSite, context: LintContext): RequestFault {
  const { knowledge, flow } = context;
  const because = (cause: string, instead?: Path, close = true): RequestFault => ({
    message: `${cause}, so ${consequenceOf(read, site, context)}.`,
    suggestion: instead && { path: instead, close },
  });
  const [part, name] = path.keys;
  const parts = fieldNamesOf(REQUEST_SHAPE);
  const isPart = parts.includes(String(part));
  const isInput = fieldNamesOf({ fields: flow.inputs }).includes('request');
  const ownRoot = knowledge.has('request') ? 'stm' : isInput ? 'input' : undefined;
  const own: Path | undefined = ownRoot && { root: ownRoot, keys: ['request', ...path.keys] };
  if (!hasRequestAt(context.shape, site.readPoint))
    return because('Only a run that a webhook starts has a request, and none comes here', own);
  if (!isPart) {
    const cause = 'A request has only method, query and headers';
    const nearest = context.nearest(String(part), () => parts);
    if (part === 'body') return because(cause, { root: 'input', keys: path.keys.slice(1) });
    if (own || !nearest?.close) return because(cause, own);
    return because(cause, { root: 'request', keys: path.keys.with(0, nearest.name) });
  }
  if ((part === 'headers' || part === 'query') && typeof name === 'string') {
    if (isCredentialName(part, name)) return because(`"${name}" may hold a credential, and is kept from flows`);
    const lower = name.toLowerCase();
    if (part === 'headers' && name !== lower)
      return because('The names of headers are in lower case', { root: 'request', keys: path.keys.with(1, lower) });
  }
  return because(`A request has no ${printPath(path)}`);
}
