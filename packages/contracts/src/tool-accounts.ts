import { z } from 'zod';
import { secretSchema, webUrlSchema } from './tools.ts';

const lineSchema = z
  .string()
  .trim()
  .max(300)
  .regex(/^\P{Cc}*$/u, 'Use one line');
const passwordSchema = z
  .string()
  .max(8000)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Use one line');
const hostNameSchema = z
  .string()
  .trim()
  .toLowerCase()
  .refine(
    (host) => /^[a-z0-9._-]{1,253}$/.test(host) || z.ipv6().safeParse(host).success,
    'Enter a name or an address alone, such as db.example.com',
  );
const portSchema = z.int('Enter a port').min(1).max(65_535);
const checked = { problem: z.string().nullable() };

const mailServerFields = z.object({
  host: hostNameSchema,
  port: portSchema,
  /** With `starttls`, a server that can't encrypt is refused. */
  security: z.enum(['starttls', 'tls', 'none']).default('starttls'),
  user: lineSchema.default(''),
  from: lineSchema.regex(
    /^([^\s<>@,]+@[^\s<>@,]+|[^<>]*<[^\s<>@,]+@[^\s<>@,]+>)$/,
    'Enter an address such as Orders <orders@example.com>',
  ),
});
export type MailServer = z.infer<typeof mailServerFields>;

export const SLACK_URL = 'https://slack.com/api';
const slackFields = z.object({
  baseUrl: webUrlSchema.default(SLACK_URL),
  /** Is told of each review whose stage names no channel of its own. */
  reviewChannel: lineSchema.default(''),
});
export type SlackSettings = z.infer<typeof slackFields>;

const postgresFields = z.object({
  host: hostNameSchema,
  port: portSchema.default(5432),
  database: lineSchema.min(1, 'Enter the name of the database'),
  user: lineSchema.min(1, 'Enter a user'),
  /** `unverified` encrypts, and takes any certificate. */
  tls: z.enum(['verified', 'unverified', 'none']).default('verified'),
  allowsWrites: z.boolean().default(false),
});
export type PostgresConnection = z.infer<typeof postgresFields>;

// With no secret the saved one stays, as long as the server does.
export const saveMailServerSchema = mailServerFields.extend({ password: passwordSchema.optional() });
export const saveSlackSchema = slackFields.extend({ token: secretSchema.optional() });
export const savePostgresSchema = postgresFields.extend({ password: passwordSchema.optional() });

/** Without their secrets, and each with why its latest check or call failed. */
export const toolAccountsSchema = z.object({
  email: mailServerFields.extend(checked).nullable(),
  /** What `SMTP_URL` names, which serves while none is saved. */
  emailFromEnvironment: z.object({ host: z.string(), from: z.string() }).nullable(),
  slack: slackFields.extend(checked).nullable(),
  postgres: z.array(postgresFields.extend({ name: z.string(), ...checked })),
});
export type ToolAccounts = z.infer<typeof toolAccountsSchema>;
