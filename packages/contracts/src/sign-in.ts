import { z } from 'zod';
import { emailSchema, PASSWORD_LENGTH, passwordSchema } from './accounts.ts';

/** GET /api/sign-in, for anyone: what this installation offers beside a password. */
export const signInOptionsSchema = z.object({
  /** The browser goes to `url`, with the path to come back to as `?next=`. */
  sso: z.object({ name: z.string(), url: z.string() }).optional(),
  resetsByEmail: z.boolean(),
});

/** Why single sign-on let nobody in. The browser is sent to the page `/sso/<reason>`. */
export type SsoRefusal =
  | 'unreachable'
  | 'expired'
  | 'denied'
  | 'failed'
  | 'not-set-up'
  | 'unverified'
  | 'wrong-domain'
  | 'not-invited'
  | 'removed'
  | 'address-taken';

/** POST /api/sign-in/password answers a pending sign-in. POST /api/session/two-step takes it too, from those who have one. */
export const ownPasswordSchema = z.object({ password: z.string().max(PASSWORD_LENGTH.max).default('') });

/** A code from the app, or a backup code. POST /api/sign-in/code answers a pending sign-in. */
export const codeSchema = z.object({ code: z.string().max(100) });

/** POST /api/password-resets gives the same answer for any address. The link is the page `/reset/<token>`. */
export const resetRequestSchema = z.object({ email: emailSchema });

/** GET /api/password-resets/:token says whose link it is. POST sets the password and signs in. */
export const resetLinkSchema = z.object({ email: z.string() });
export const newPasswordSchema = z.object({ password: passwordSchema });

/** GET /api/session/methods: how the caller signs in. */
export const signInMethodsSchema = z.object({
  hasPassword: z.boolean(),
  twoStep: z.object({ backupCodesLeft: z.number() }).nullable(),
});

/** POST /api/session/two-step gives a new secret. Two-step sign-in is on once a code from it is sent to `/confirm`. */
export const twoStepSetupSchema = z.object({ secret: z.string(), uri: z.string() });
export type TwoStepSetup = z.infer<typeof twoStepSetupSchema>;

export const backupCodesSchema = z.object({ backupCodes: z.array(z.string()) });

/** GET /api/people/two-step, for admins: who has it on. DELETE /api/people/:id/two-step turns it off. */
export const twoStepPeopleSchema = z.object({ ids: z.array(z.string()) });
