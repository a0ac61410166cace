import type { FastifyContextConfig } from 'fastify';
import { z } from 'zod';

export const runParams = z.object({ runId: z.string() });

export const PEOPLE_AND_KEYS = { access: ['tester', 'api-key'] } satisfies FastifyContextConfig;
