import { parseSearchWith } from '@tanstack/react-router';

/** Reads an address's query as the router does, but leaves as text what a number would change, such as the id `12e34567`. */
export const parseSearch = parseSearchWith((text) => {
  // The router has already read the numbers that are written the usual way.
  const value: unknown = JSON.parse(text);
  return typeof value === 'number' ? text : value;
});
