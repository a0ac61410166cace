import type { MailAccount } from '@signalbox/providers/tools/smtp';
import { z } from 'zod';
import { type Environment, parseSettings } from './parse-settings.ts';

const settingsSchema = z.object({
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'a URL such as smtps://user:password@mail.example.com' }).optional(),
  SMTP_FROM: z.string().includes('@', 'an address such as "Signalbox <signalbox@example.com>"').optional(),
});

/** The mail server of whoever runs Signalbox. */
export function mailAccountIn({ env, publicUrl }: { env: Environment; publicUrl(): string }): MailAccount | undefined {
  const { SMTP_URL: url, SMTP_FROM } = parseSettings(settingsSchema, env);
  if (!url) return undefined;
  return { url, from: SMTP_FROM ?? `Signalbox <signalbox@${new URL(publicUrl()).hostname}>` };
}
