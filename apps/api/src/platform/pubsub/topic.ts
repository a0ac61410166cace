/** A name to publish under. Each is declared beside the code that it is about, with the type of its payload. */
export type Topic<Payload = void> = string & { readonly payload?: Payload };

/** Messages from other processes may have been missed, so look at the database again. */
export const RECONNECTED: Topic = 'reconnected';
