import { z } from 'zod';
import { secretSchema } from './tools.ts';

/** A message of a run that WhatsApp refused, or could not deliver. */
export const undeliveredSchema = z.object({
  runId: z.string(),
  flowId: z.string(),
  step: z.string().nullable().describe("The step that called the tool. Null for a chat's reply."),
  to: z.string(),
  text: z.string(),
  error: z.string(),
  at: z.iso.datetime(),
});
export type Undelivered = z.infer<typeof undeliveredSchema>;

export const undeliveredListSchema = z.object({ messages: z.array(undeliveredSchema) });

/** With no `appSecret` the saved one stays. With no flow, only delivery failures are taken in. */
export const saveWhatsAppWebhookSchema = z.object({
  appSecret: secretSchema.optional(),
  flowId: z.string().nullable(),
});

export const whatsAppWebhookSchema = z.object({
  url: z.string(),
  /** Null until it is set up. */
  setup: z
    .object({
      flowId: z.string().nullable(),
      /** Whether Meta has made its handshake, or a signed call, since it was set up. */
      isVerified: z.boolean(),
      /** Why messages get no answer. */
      problem: z.string().nullable(),
      waiting: z.int(),
    })
    .nullable(),
  /** The latest. */
  undelivered: z.array(undeliveredSchema),
});
export type WhatsAppWebhook = z.infer<typeof whatsAppWebhookSchema>;

export const verifyTokenSchema = z.object({ verifyToken: z.string() });
