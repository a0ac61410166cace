import { isObject, type Json } from '@signalbox/conditions';
import { z } from 'zod';
import { CALL_LIMITS } from '../limits.ts';
import { folded } from './tool.ts';

const text = (title: string, description: string) => z.string().optional().meta({ title, description });

export const pagingSchema = z
  .strictObject({
    by: z.enum(['link', 'next', 'cursor', 'page', 'offset']).optional().meta({
      title: 'Next page by',
      description: 'The Link header, a field with the next URL, a cursor, a page number or an offset.',
    }),
    items: text('List', 'Where a page holds its list, such as data. Empty if the body is the list.'),
    next: text('Next field', 'For next and cursor: where a page holds that, such as meta.next or data[-1].id.'),
    param: text('Parameter', 'What carries the cursor, page or offset: a name in the query, or body.name.'),
    hasMore: text('More field', 'Where a page says whether there are more, such as has_more, if it does.'),
    limit: z
      .int()
      .min(1)
      .max(CALL_LIMITS.mostPages)
      .optional()
      .meta({
        title: 'Most pages',
        description: `Stops there, and sets more. Unless set, over ${CALL_LIMITS.pages} pages is a failure.`,
      }),
  })
  .refine(({ by, ...rest }) => by || Object.keys(rest).length === 0, {
    path: ['by'],
    error: 'Choose link, next, cursor, page or offset',
  })
  .refine(({ by, next }) => next || (by !== 'next' && by !== 'cursor'), {
    path: ['next'],
    error: 'Name the field that leads to the next page',
  })
  .meta(folded('Paging', 'Fetches every page of a list, and gives them as one.'));

export type Paging = z.infer<typeof pagingSchema> & { by: string };

/** A form whose fields were all cleared leaves an empty object behind. */
export function isPaged(paging: z.infer<typeof pagingSchema> | undefined): paging is Paging {
  return paging?.by !== undefined;
}

/** The keys of a path such as `data[-1].id`. A name may itself hold a dot, as OData's `@odata.nextLink` does. */
export function keysOf(path: string, body: Json | undefined): string[] {
  if (isObject(body) && Object.hasOwn(body, path)) return [path];
  const keys = path.match(/[^.[\]]+/g) ?? [];
  const isFromResult = keys[0] === 'body' && !(isObject(body) && Object.hasOwn(body, 'body'));
  return isFromResult ? keysOf(path.replace(/^body\.?/, ''), body) : keys;
}

export function readAt(body: Json | undefined, path: string): Json | undefined {
  return keysOf(path, body).reduce((holder, key) => {
    if (Array.isArray(holder)) return /^-?\d+$/.test(key) ? holder.at(Number(key)) : undefined;
    return isObject(holder) && Object.hasOwn(holder, key) ? holder[key] : undefined;
  }, body);
}

export function withValueAt(holder: Json | undefined, [key, ...inside]: string[], value: Json): Json {
  if (key === undefined) return value;
  if (Array.isArray(holder)) return holder.with(Number(key), withValueAt(holder.at(Number(key)), inside, value));
  const members = isObject(holder) ? holder : {};
  return { ...members, [key]: withValueAt(members[key], inside, value) };
}
