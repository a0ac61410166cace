import { v7, validate } from 'uuid';

export function newRunId(): string {
  return v7();
}

/** Postgres refuses to compare a uuid with any other text. */
export function isRunId(text: string): boolean {
  return validate(text);
}

export function timeOfRun(id: string): Date {
  return new Date(Number.parseInt(id.slice(0, 8) + id.slice(9, 13), 16));
}

/** Runs from this moment on have this id or a higher one. */
export function firstIdAt(time: Date | string): string {
  return v7({ msecs: Math.max(0, new Date(time).getTime()), seq: 0, random: new Uint8Array(16) });
}
