import type { z } from 'zod';

/** What a route takes, and what it answers with when it succeeds. */
export interface Route {
  query?: z.ZodType;
  body?: z.ZodType;
  response?: z.ZodType;
}

/** By method and path, without `/api`. */
export type RouteTable = Record<`${Method} /${string}`, Route>;

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
