import type { JsonObject } from '@signalbox/conditions';
import { z } from 'zod';

export const slugSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,47}$/, 'Use up to 48 lower-case letters, digits, hyphens and underscores');
export const displayNameSchema = z
  .string()
  .trim()
  .min(1, 'Enter a name')
  .max(100)
  .regex(/^\P{Cc}*$/u, 'Use one line');
export const slugParamsSchema = z.object({ slug: slugSchema });

export const webUrlSchema = z
  .url({ protocol: /^https?$/, error: 'Enter a URL that starts with https:// or http://' })
  .max(2000)
  .regex(/^[^/]+\/\/[^/@]+(\/\P{Cc}*)?$/u, "A URL can't hold a user name or password");

/** Secrets travel in headers, which carry no other characters. */
export const secretSchema = z
  .string()
  .trim()
  .max(8000)
  .regex(/^[ -~]+$/, 'Use only plain letters, digits and signs');

/** Taken as it is: a parsed copy would lose a key named `__proto__`. */
export const jsonObjectSchema = z
  .unknown()
  .refine((value) => typeof value === 'object' && value !== null && !Array.isArray(value), 'Must be an object')
  .meta({ type: 'object' }) as unknown as z.ZodType<JsonObject, JsonObject>;

/** `failing` means that the latest call, test or reading of its tools failed. */
export const toolStateSchema = z.enum(['ready', 'not-set-up', 'failing']);
export type ToolState = z.infer<typeof toolStateSchema>;

export const catalogueToolSchema = z.object({
  /** As a flow names it: `http`, `whatsapp` or `<server slug>.<tool>`. */
  name: z.string(),
  title: z.string(),
  description: z.string(),
  /** A JSON Schema. For `http`, the `auth` property lists the stored credentials as its `enum`. */
  inputSchema: jsonObjectSchema,
  /** The JSON Schema of its result, where that is known. */
  outputSchema: jsonObjectSchema.optional(),
  /** For an MCP tool: its server, and its name there, which is what a policy sees. */
  server: z.object({ slug: z.string(), name: z.string(), tool: z.string() }).optional(),
  /** For a published flow. `servedAs` is its name at `/api/mcp`, if it has a tool trigger. */
  flow: z.object({ id: z.string(), servedAs: z.string().optional() }).optional(),
  state: toolStateSchema,
  safeToRepeat: z.boolean(),
});
export type CatalogueTool = z.infer<typeof catalogueToolSchema>;

export const catalogueSchema = z.object({
  tools: z.array(catalogueToolSchema),
  /** Every registered MCP server, those with no tools too. */
  servers: z.array(z.object({ slug: z.string(), name: z.string(), state: toolStateSchema })),
});
export type Catalogue = z.infer<typeof catalogueSchema>;

/** A check that was carried out. It may have found that the thing doesn't work. */
export const testResultSchema = z.object({ ok: z.boolean(), message: z.string() });
export type TestResult = z.infer<typeof testResultSchema>;

export const toolTestSchema = z.object({
  tool: z.string().max(300),
  args: jsonObjectSchema,
  /** Each becomes the value of its argument. */
  files: z.array(z.object({ argument: z.string(), name: z.string(), type: z.string(), base64: z.string() })).optional(),
});
export type ToolTest = z.infer<typeof toolTestSchema>;
export const safeToRepeatSchema = z.object({ tool: z.string().max(300), safeToRepeat: z.boolean() });

const hostSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^([a-z0-9._-]{1,253}|\[[0-9a-f:.]+\])(:\d{1,5})?$/, 'Enter a host such as api.example.com or 10.0.0.5:8080');
export const allowedHostSchema = z.object({ host: hostSchema });

const headerNameSchema = z.string().regex(/^[A-Za-z][\w-]{0,99}$/, 'Use letters, digits, hyphens and underscores');

/** Signalbox sets these itself, and a secret would be shown and stored in the clear. */
const OWN_PARAMETERS =
  /^(client_id|client_secret|code_challenge(_method)?|grant_type|redirect_uri|response_(type|mode)|request(_uri)?|scope|state)$/;
const lineSchema = z
  .string()
  .trim()
  .max(2000)
  .regex(/^\P{Cc}*$/u, 'Use one line');

/** An MCP server's addresses and client authentication are discovered, and its client may be registered on the spot. */
const oauthFields = z.object({
  grant: z.enum(['sign-in', 'client-credentials']),
  clientId: lineSchema.min(1, 'Enter the client id').optional(),
  clientAuth: z.enum(['basic', 'body']).optional(),
  authorizationUrl: webUrlSchema.optional(),
  tokenUrl: webUrlSchema.optional(),
  /** As the provider wants them, mostly with spaces between. */
  scopes: lineSchema.default(''),
  /** Added to the sign-in's address, or to the token request for client credentials. */
  parameters: z
    .record(z.string(), lineSchema)
    .default({})
    .superRefine((parameters, context) => {
      for (const name of Object.keys(parameters)) {
        if (OWN_PARAMETERS.test(name)) context.addIssue(`Signalbox sets "${name}" itself`);
        else if (!/^[A-Za-z][\w.-]{0,99}$/.test(name)) context.addIssue('Write each as name=value');
      }
    }),
});
export type OAuthSettings = z.infer<typeof oauthFields>;

/** With no `clientSecret` the saved one stays, as long as the client id and the servers do. */
const saveOAuthSchema = oauthFields.extend({ clientSecret: secretSchema.optional() });
export type SaveOAuth = z.infer<typeof saveOAuthSchema>;

const oauthViewSchema = oauthFields.extend({
  hasSecret: z.boolean(),
  needsSignIn: z.boolean(),
  signedInBy: z.string().nullable(),
  /** Why it last had no token. */
  problem: z.string().nullable(),
});
export type OAuthView = z.infer<typeof oauthViewSchema>;

export const oauthOwnerSchema = z.object({ kind: z.enum(['credential', 'server']), slug: slugSchema });
export type OAuthOwner = z.infer<typeof oauthOwnerSchema>;
export const signInAddressSchema = z.object({ url: z.string() });
/** `query` is that of the address which the provider sent the admin back to. */
export const finishSignInSchema = oauthOwnerSchema.extend({ query: z.string().max(20_000) });

/** Each has its own, so that one provider can't pass itself off as another and be handed that one's code. */
export function signInPathOf({ kind, slug }: OAuthOwner): string {
  return `/oauth/${kind}/${slug}`;
}

const credentialFields = z.object({
  kind: z.enum(['bearer', 'basic', 'header', 'query', 'oauth']),
  host: hostSchema,
  /** The user for `basic`, and the name for `header` or `query`. */
  label: z
    .string()
    .trim()
    .max(200)
    .regex(/^[^\p{Cc}:]*$/u, "Can't hold a colon")
    .default(''),
});
export const saveCredentialSchema = credentialFields
  .extend({ secret: secretSchema.optional(), oauth: saveOAuthSchema.optional() })
  .superRefine(({ kind, secret, oauth }, context) => {
    const need = (value: unknown, path: string, message: string): void => {
      if (!value) context.addIssue({ code: 'custom', path: path.split('.'), message });
    };
    if (kind !== 'oauth') return need(secret, 'secret', 'Enter the secret');
    need(oauth?.clientId, 'oauth.clientId', 'Enter the client id');
    need(oauth?.tokenUrl, 'oauth.tokenUrl', 'Enter the token URL');
    if (oauth?.grant === 'sign-in')
      need(oauth.authorizationUrl, 'oauth.authorizationUrl', 'Enter the authorization URL');
  })
  .refine(({ kind, label }) => kind !== 'header' || headerNameSchema.safeParse(label).success, {
    path: ['label'],
    error: "Enter the header's name, such as X-Api-Key",
  })
  .refine(({ kind, label }) => kind !== 'query' || /^[\w$.[\]-]+$/.test(label), {
    path: ['label'],
    error: "Enter the parameter's name, such as api_key",
  });

export const WHATSAPP_URL = 'https://graph.facebook.com/v24.0';
const whatsAppFields = z.object({
  baseUrl: webUrlSchema,
  phoneNumberId: z
    .string()
    .trim()
    .regex(/^\d{1,32}$/, 'The id is all digits, and is not the phone number itself'),
});
/** With no `accessToken` the saved one stays, as long as the server does. */
export const saveWhatsAppSchema = whatsAppFields.extend({ accessToken: secretSchema.optional() });
export type SaveWhatsApp = z.infer<typeof saveWhatsAppSchema>;

const wordSchema = z
  .string()
  .max(2000)
  .regex(/^\P{Cc}*$/u);
const mcpAddressSchema = z.discriminatedUnion('transport', [
  z.object({ transport: z.literal('http'), url: webUrlSchema }),
  z.object({
    transport: z.literal('stdio'),
    command: wordSchema.min(1, 'Enter a command'),
    args: z.array(wordSchema).max(100),
  }),
]);

export const saveMcpServerSchema = z.object({
  name: displayNameSchema,
  address: mcpAddressSchema,
  /** Headers, or environment variables for stdio. Left out, the saved ones stay, as long as the server does. */
  secrets: z.record(headerNameSchema, secretSchema).optional(),
  /** Left out, it stays as it is. `null` turns it off. */
  oauth: saveOAuthSchema
    .omit({ clientAuth: true, authorizationUrl: true, tokenUrl: true })
    .refine(({ grant, clientId, clientSecret }) => clientId || (grant === 'sign-in' && !clientSecret), {
      path: ['clientId'],
      error: 'Enter the client id',
    })
    .nullish(),
  timeoutSeconds: z.int().min(1).max(300).default(30),
});
export type SaveMcpServer = z.infer<typeof saveMcpServerSchema>;
export const addMcpServerSchema = saveMcpServerSchema.extend({ slug: slugSchema });

export const mcpServerSchema = z.object({
  slug: z.string(),
  name: z.string(),
  address: mcpAddressSchema,
  secretNames: z.array(z.string()),
  timeoutSeconds: z.number(),
  toolCount: z.number(),
  oauth: oauthViewSchema.optional(),
  /** Why its tools could not be read the last time. */
  problem: z.string().nullable(),
});
export type McpServerView = z.infer<typeof mcpServerSchema>;

/** All that admins set up, without the secrets. */
export const toolSettingsSchema = z.object({
  allowedHosts: z.array(z.object({ host: z.string(), fromEnvironment: z.boolean() })),
  credentials: z.array(credentialFields.extend({ name: z.string(), oauth: oauthViewSchema.optional() })),
  /** Where providers send an admin back to, if that is not wherever the page is open. */
  publicUrl: z.string().optional(),
  whatsApp: whatsAppFields.extend({ problem: z.string().nullable() }).nullable(),
  servers: z.array(mcpServerSchema),
  stdioAllowed: z.boolean(),
});
export type ToolSettings = z.infer<typeof toolSettingsSchema>;
