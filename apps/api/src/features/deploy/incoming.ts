import type { Base, Push } from '@signalbox/contracts/deploy';
import { checkFlow, type Flow, UnreadableError } from '@signalbox/graph';
import { errorsOf, type Problem } from '@signalbox/lint';
import { ApiError } from '../../platform/http/api-error.ts';
import { callsOf, type DraftColumns, draftColumnsOf } from '../flows/facts.ts';

/** One flow of a push. */
export interface Incoming {
  slug: string;
  document: Flow;
  columns: DraftColumns;
  errors: Problem[];
  base?: Base;
}

/** Each flow comes after those that it calls. */
export function readIncoming({ flows, publish }: Push): Incoming[] {
  const bySlug = new Map(flows.map((flow, at) => [flow.slug, read(flow, at)]));
  const ordered = new Set<Incoming>();
  const visit = (slug: string, path: string[]): void => {
    const flow = bySlug.get(slug);
    if (!flow || ordered.has(flow)) return;
    if (path.includes(slug)) {
      if (publish) refuseCircle([...path.slice(path.indexOf(slug)), slug]);
      return;
    }
    for (const called of callsOf(flow.document)) visit(called, [...path, slug]);
    ordered.add(flow);
  };
  for (const slug of bySlug.keys()) visit(slug, []);
  return [...ordered];
}

function read({ slug, document: given, base }: Push['flows'][number], at: number): Incoming {
  try {
    const document = checkFlow(given);
    return { slug, document, base, columns: draftColumnsOf(document), errors: errorsOf(document) };
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    throw new ApiError(400, `${slug}: ${error.message}`, { field: `flows.${at}.document` });
  }
}

function refuseCircle(slugs: string[]): never {
  throw new ApiError(422, `Flows can't call each other in a circle: ${slugs.join(' calls ')}.`, { code: 'circle' });
}
