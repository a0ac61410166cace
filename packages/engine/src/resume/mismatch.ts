/** The engine can't retrace a run's log, so to go on might hand an answer to the wrong step. */
export class LogMismatchError extends Error {
  constructor(step: string, what: string) {
    super(`This run can't go on, as its log doesn't match its flow: "${step}" ${what}. Start it again.`);
  }
}
