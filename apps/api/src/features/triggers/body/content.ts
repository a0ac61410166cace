import type { Json } from '@signalbox/conditions';

/** A file that came with a call, and is not stored yet. */
export interface Upload {
  name?: string;
  type?: string;
  bytes: Uint8Array;
}

export type FormEntry = [name: string, value: string | Upload];

/** What a call's body holds. */
export type Content =
  { is: 'json'; json: Json } | { is: 'form'; entries: FormEntry[] } | { is: 'whole'; value: string | Upload };
