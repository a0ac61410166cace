import type { Script } from '@signalbox/graph';
import { z } from 'zod';

const statusSchema = z.enum(['proved', 'broken', 'empty', 'unproved']);

export const provedGuaranteeSchema = z.object({
  id: z.string(),
  name: z.string().describe('Its name, or else its sentence.'),
  status: statusSchema,
  was: statusSchema.optional().describe('For one that is not proved: how it stands with what is live now.'),
  blocks: z.boolean().describe('Only an admin can publish, with a reason.'),
  reason: z.string().optional(),
  witness: z.custom<Script>().meta({ type: 'object' }).optional().describe('A script whose run breaks it.'),
});
export type ProvedGuarantee = z.infer<typeof provedGuaranteeSchema>;

/** GET /api/flows/:id/versions/:number/guarantees: how they would stand if that version were published now. */
export const guaranteeReportSchema = z.object({
  guarantees: z.array(provedGuaranteeSchema),
  callers: z
    .array(
      z.object({
        flow: z
          .object({ id: z.string(), name: z.string(), version: z.int() })
          .nullable()
          .describe("Null for one that you can't see, whose guarantees then have no name, reason or witness."),
        guarantees: z.array(provedGuaranteeSchema),
      }),
    )
    .describe('The published flows that call this one, and have guarantees.'),
});
export type GuaranteeReport = z.infer<typeof guaranteeReportSchema>;

/** The names of the guarantees that keep a version from being published. */
export function blockingIn({ guarantees, callers }: GuaranteeReport): string[] {
  const blocking = (all: ProvedGuarantee[]): string[] => all.filter(({ blocks }) => blocks).map(({ name }) => name);
  return [
    ...blocking(guarantees),
    ...callers.flatMap(({ flow, guarantees }) =>
      blocking(guarantees).map((name) => (flow ? `${flow.name}: ${name}` : name)),
    ),
  ];
}
