/** For what a Hand over step leaves out. */
export const HANDOVER_DEFAULTS = {
  message: 'I am passing you to a person. Please wait here.',
  timeoutMinutes: 10,
  /** Said when nobody has come, and no connection goes on from there. */
  apology: 'Sorry, nobody is available right now. Please try again later.',
} as const;
