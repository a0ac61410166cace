/** What a thread is asked to run. */
export interface Job {
  code: string;
  /** As JSON, which is also how they enter the interpreter. */
  inputs: string;
  /** What the code's clock says, in milliseconds since 1970. */
  now: number;
  seed: number;
  seconds: number;
  memoryMegabytes: number;
  resultCharacters: number;
}

export type Ending =
  | { is: 'returned'; json: string }
  | { is: 'threw'; message: string; line?: number }
  | { is: 'over'; limit: 'time' | 'memory' | 'stack' | 'result' };

export interface Outcome {
  ending: Ending;
  logs: string[];
  /** It read the clock or drew a random number. */
  varies: boolean;
  /** The thread can't be trusted with another job, or holds memory that only its end gives back. */
  isSpent: boolean;
}

export const LOG_LIMITS = { lines: 100, characters: 2000 } as const;
