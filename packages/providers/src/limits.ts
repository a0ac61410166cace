export const CALL_LIMITS = {
  /** Of one reply from a tool, after decompression. */
  /** A failed call's body is left out past this, as the log holds it several times. */
  errorBodyBytes: 100 * 1024,
  toolReplyBytes: 2 * 1024 * 1024,
  audioReplyBytes: 10 * 2 ** 20,
  /** Of one reply from a model, text, reasoning and arguments together. */
  modelReplyCharacters: 2_000_000,
  /** The files of one prompt together. */
  attachedBytes: 50 * 1024 * 1024,
  redirects: 20,
  /** For a request that sets no limit of its own, and the most that one can set. */
  pages: 100,
  mostPages: 1_000,
  /** Of the items of all of a request's pages. */
  pagedBytes: 5 * 1024 * 1024,
  toolSeconds: 30,
  longestToolSeconds: 300,
  /** How long a model server may stay silent, before its reply or within it. */
  modelSeconds: 120,
  modelAttempts: 3,
  /** A server that asks for a longer wait than this is not tried again. */
  retryWaitSeconds: 60,
  mailRecipients: 100,
  /** Of one e-mail's, together. */
  mailAttachmentBytes: 25 * 1024 * 1024,
  /** Of one Postgres query, unless its step asks for more. */
  queryRows: 1_000,
  mostQueryRows: 50_000,
  toolsPerServer: 2_000,
} as const;
