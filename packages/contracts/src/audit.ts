import type { JsonObject } from '@signalbox/conditions';
import { z } from 'zod';

const time = z.iso.datetime({ offset: true });

/** GET /api/audit/export gives every entry that passes these, as CSV. */
export const auditFilterSchema = z.object({
  action: z.string().max(100).optional(),
  /** `review` finds every entry about a review. */
  outcome: z.string().max(100).optional(),
  /** Found in who acted, what was acted on, or the details, in any case. */
  search: z.string().max(200).optional(),
  from: time.optional(),
  to: time.optional(),
});
export type AuditFilter = z.infer<typeof auditFilterSchema>;

export const auditQuerySchema = auditFilterSchema.extend({
  cursor: z
    .string()
    .regex(/^\d{1,18}$/)
    .optional(),
});

export const auditEntrySchema = z.object({
  id: z.string(),
  at: time,
  action: z.string(),
  actorKind: z.string(),
  actorId: z.string().nullable(),
  actorName: z.string(),
  actorEmail: z.string().nullable(),
  subject: z.string(),
  subjectId: z.string().nullable(),
  outcome: z.string().nullable(),
  details: z.custom<Record<string, unknown>>(),
});
export type AuditEntry = z.infer<typeof auditEntrySchema>;

interface PolicyVersion {
  flowId: string;
  version: number | null;
}

/** The details of `request.decided`. With no policy active, there is no version and no run. */
export interface DecisionDetails extends Partial<PolicyVersion> {
  /** Those that the request was handed to. */
  delegates?: PolicyVersion[];
  /** In entries of 0.1.0: all that it could have been handed to. */
  pins?: PolicyVersion[];
  /** By id, the names that those flows had at the time. */
  flowNames?: Record<string, string>;
  server: string;
  agent: string;
  /** Where an Action step asked: the slug of its flow, and its id. */
  action?: { flow: string; step: string };
  args: JsonObject;
  matched: { id: string; name?: string; reason: string }[];
  decidedBy?: string;
  deciderIds?: string[];
  message?: string;
}

/** GET /api/audit, newest first. `next` is the cursor of the page after this one. */
export const auditPageSchema = z.object({ entries: z.array(auditEntrySchema), next: z.string().nullable() });
export type AuditPage = z.infer<typeof auditPageSchema>;

/** GET /api/audit/actions: those that the log holds. */
export const auditActionsSchema = z.object({ actions: z.array(z.string()) });
