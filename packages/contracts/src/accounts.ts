import { z } from 'zod';
import { PASSWORD_LENGTH, ROLES } from './access.ts';

export { hasRole, PASSWORD_LENGTH, ROLES, type Role } from './access.ts';

const roleSchema = z.enum(ROLES);

export const passwordSchema = z
  .string()
  .min(PASSWORD_LENGTH.min, `Use at least ${PASSWORD_LENGTH.min} characters`)
  .max(PASSWORD_LENGTH.max, `Use at most ${PASSWORD_LENGTH.max} characters`);
export const emailSchema = z.string().trim().toLowerCase().max(254).pipe(z.email('Enter an e-mail address'));
const nameSchema = z.string().trim().min(1, 'Enter a name').max(100);

export const personSchema = z.object({ id: z.string(), name: z.string(), email: z.string(), role: roleSchema });
export type Person = z.infer<typeof personSchema>;

/** GET /api/session, for anyone. Set-up, signing in and accepting an invitation answer with it too. */
export const sessionSchema = z.object({
  person: personSchema.nullable(),
  needsSetup: z.boolean(),
  /** Set-up is still to do, and this caller can do it only with the link that the server printed. */
  needsSetupLink: z.boolean().optional(),
  /** This browser has begun to sign in, and must still give a code, or the password that links a provider's account. */
  pending: z.object({ needs: z.enum(['password', 'code']), email: z.string() }).optional(),
});
export type Session = z.infer<typeof sessionSchema>;

/** POST /api/setup creates the first admin and signs them in. The token is that of the page `/setup/<token>`. */
export const setupSchema = z.object({
  name: nameSchema,
  email: emailSchema,
  password: passwordSchema,
  token: z.string().max(200).optional(),
});

/** POST /api/session signs in, and DELETE /api/session signs out. */
export const signInSchema = z.object({ email: emailSchema, password: z.string().max(PASSWORD_LENGTH.max) });
export type SignIn = z.infer<typeof signInSchema>;

/** PUT /api/session/password. It signs the person out everywhere else. */
export const passwordChangeSchema = z.object({
  current: z.string().max(PASSWORD_LENGTH.max),
  password: passwordSchema,
});
export type PasswordChange = z.infer<typeof passwordChangeSchema>;

/** GET /api/people, for everyone signed in, as reviewers are picked from it. */
export const peopleSchema = z.object({ people: z.array(personSchema) });

/** PATCH /api/people/:id. DELETE removes the person. */
export const roleChangeSchema = z.object({ role: roleSchema });

export const invitationSchema = z.object({
  id: z.string(),
  email: z.string(),
  role: roleSchema,
  expiresAt: z.iso.datetime(),
});
export type Invitation = z.infer<typeof invitationSchema>;

/** GET /api/invitations. DELETE /api/invitations/:id withdraws one. */
export const invitationsSchema = z.object({
  invitations: z.array(invitationSchema.extend({ issuer: personSchema })),
});
export type Invitations = z.infer<typeof invitationsSchema>;

/** POST /api/invitations. The token is given once; the link is the page `/join/<token>`. */
export const newInvitationSchema = z.object({ email: emailSchema, role: roleSchema });
export const createdInvitationSchema = invitationSchema.extend({ token: z.string() });

/** GET /api/join/:token gives the Invitation. POST accepts it and signs in. */
export const joinSchema = z.object({ name: nameSchema, password: passwordSchema });
