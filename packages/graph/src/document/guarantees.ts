import { valueCheckSchema } from '@signalbox/conditions';
import { z } from 'zod';
import { idSchema, type Known, OUTCOMES } from './steps.ts';

const CLAIMS = ['step', 'always', 'never', 'once', 'outcome'] as const;

const idsSchema = z.array(z.string()).min(1, 'Expected at least one id').optional();

/** What is true of every run whose input passes `given`. Read its one claim with `claimOf`. */
export const guaranteeSchema = z
  .looseObject({
    id: idSchema,
    name: z.string().optional(),
    given: valueCheckSchema.optional(),
    step: z.string().optional(),
    after: idsSchema,
    requires: valueCheckSchema.optional(),
    always: idsSchema,
    never: idsSchema,
    once: z.string().optional(),
    outcome: z.array(z.enum(OUTCOMES)).min(1, 'Expected at least one outcome').optional(),
  })
  .refine(
    (guarantee) => CLAIMS.filter((claim) => guarantee[claim] !== undefined).length === 1,
    `A guarantee has exactly one of: ${CLAIMS.join(', ')}`,
  )
  .refine(
    ({ step, after, requires }) => (step === undefined) === (after === undefined && requires === undefined),
    'In a guarantee, step goes with after, requires or both',
  );
export type Guarantee = Known<z.infer<typeof guaranteeSchema>>;
