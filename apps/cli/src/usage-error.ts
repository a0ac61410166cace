export const EXIT_CHECK_FAILED = 1;
export const EXIT_UNUSABLE = 2;

/** A file, input or setting that can't be used. Its message is printed as it is, with no stack. */
export class UsageError extends Error {
  override name = 'UsageError';
}
