import type { Json } from '@signalbox/conditions';
import { passageSchema } from '@signalbox/contracts/knowledge';
import { type Citation, sourceNameOf } from '@signalbox/engine';
import { z } from 'zod';
import type { Passage } from './line.ts';

/** As little as a script may give. */
const foundSchema = z.object({ passages: z.array(passageSchema.pick({ file: true, page: true, text: true })) });

export function passagesFound(result: Json): Passage[] | undefined {
  return foundSchema.safeParse(result).data?.passages.map(passageOf);
}

export function passageOf(passage: Pick<Citation, 'file' | 'page' | 'text'>): Passage {
  return { source: sourceNameOf(passage), text: passage.text };
}
