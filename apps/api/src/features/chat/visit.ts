import type { JsonObject } from '@signalbox/conditions';
import type { StartVisit } from '@signalbox/contracts/chat';
import { valuesSchema } from '@signalbox/contracts/runs';
import { WHATSAPP_USER_PREFIX } from '@signalbox/contracts/users';
import { userIdSchema } from '@signalbox/graph';
import { errors, jwtVerify, SignJWT } from 'jose';
import { z } from 'zod';
import type { PublicChat } from '../../platform/database/generated/client.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { ChatDeps } from './deps.ts';

/** What can be believed of what a visitor's browser sent. */
export interface Visit {
  user?: string;
  input: JsonObject;
}

const claimsSchema = z.object({
  sub: userIdSchema.refine((id) => !id.startsWith(WHATSAPP_USER_PREFIX), 'Such ids belong to WhatsApp senders'),
  input: valuesSchema.optional(),
});
/** A site's clock is not ours. */
const CLOCK_TOLERANCE_SECONDS = 60;

export async function verifyVisit(deps: ChatDeps, page: PublicChat, { user, input = {} }: StartVisit): Promise<Visit> {
  if (user === undefined && page.signedOnly)
    throw new ApiError(403, 'Sign in on the site to use this chat.', { code: 'user-needed', field: 'user' });
  const closed = Object.keys(input).find((name) => !page.openInputs.includes(name));
  if (closed !== undefined) {
    const message = `The input "${closed}" must be signed, or opened to visitors in the public chat's settings.`;
    throw new ApiError(403, message, { code: 'input-not-open', field: 'input' });
  }
  if (user === undefined) return { input };
  const claims = await claimsIn(deps, page, user);
  return { user: claims.sub, input: { ...input, ...claims.input } };
}

/** Signs as a site would. */
export function signUser({ secrets }: ChatDeps, signingSecret: string, userId: string): Promise<string> {
  return new SignJWT()
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(userId)
    .setExpirationTime('1h')
    .sign(Buffer.from(secrets.open(signingSecret)));
}

async function claimsIn({ secrets }: ChatDeps, page: PublicChat, token: string): Promise<z.infer<typeof claimsSchema>> {
  if (!page.signingSecret) refuse('this chat has no signing secret.');
  const { payload } = await jwtVerify(token, Buffer.from(secrets.open(page.signingSecret)), {
    algorithms: ['HS256'],
    requiredClaims: ['exp'],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  }).catch((error) => {
    if (!(error instanceof errors.JOSEError)) throw error;
    return refuse(error instanceof errors.JWTExpired ? 'it has expired. Reload the page.' : `${error.message}.`);
  });
  const { data, error } = claimsSchema.safeParse(payload);
  return data ?? refuse(`its "${error.issues[0]?.path.join('.')}" can't be used: ${error.issues[0]?.message}.`);
}

function refuse(reason: string): never {
  throw new ApiError(403, `The site's proof of who you are was refused: ${reason}`, {
    code: 'bad-user',
    field: 'user',
  });
}
