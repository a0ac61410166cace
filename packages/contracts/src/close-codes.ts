// Apart from the schemas, so that the first page loads without zod.

/** A socket closes with this code when the role, session or key that opened it is taken away. */
export const ACCESS_REVOKED = 4401;

/** After any other close code, reconnect. */
export const FEED_CLOSE = { ended: 1000, forbidden: 4403, notFound: 4404 } as const;
