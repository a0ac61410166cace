import { parseJsonOrThrow } from '@signalbox/conditions';
import { decodeText, describeSchemaFault, excessOfJson } from '@signalbox/graph';
import type { FastifyRequest, FastifySchemaCompiler } from 'fastify';
import type { z } from 'zod';
import { ApiError } from './api-error.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Long numbers reach the route as numbers, for it to refuse. Elsewhere they become text. */
    refusesLongNumbers?: boolean;
  }
}

/** Room for the request around a flow that is at its limits. */
const WRAPPING = 8;

/** Other programs' webhooks come as the likes of `application/cloudevents+json` too. */
export const JSON_TYPES = /^application\/([\w.-]+\+)?json(;|$)/;

/** A key such as `__proto__` stays an ordinary key in a user's data, as nothing here merges a body into an object. */
export async function parseJsonBody(request: FastifyRequest, body: Buffer): Promise<unknown> {
  const text = textOf(body);
  // Many clients name a type even when they send nothing.
  if (text === '') return undefined;
  const excess = excessOfJson(text, WRAPPING);
  if (excess) throw new ApiError(413, `The request is ${excess}.`);
  try {
    return request.routeOptions.config.refusesLongNumbers ? JSON.parse(text) : parseJsonOrThrow(text);
  } catch (error) {
    throw new ApiError(400, `The body is not valid JSON: ${(error as Error).message}.`);
  }
}

function textOf(body: Buffer): string {
  try {
    return decodeText(body);
  } catch {
    throw new ApiError(400, 'The body is not UTF-8 text.');
  }
}

/** Stops at the first fault. To describe every one in a large body would take more memory than the body itself. */
const FIRST_FAULT = { abortEarly: true, error: describeSchemaFault } as z.core.ParseContext<z.core.$ZodIssue>;

export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart }) =>
  (input) => {
    const { data, error } = schema.safeParse(input, FIRST_FAULT);
    const [issue] = error?.issues ?? [];
    if (!issue) return { value: data };
    const field = issue.path.join('.') || undefined;
    return { error: new ApiError(400, `${field ?? `The ${httpPart}`}: ${issue.message}.`, { field }) };
  };
