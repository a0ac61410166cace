import { z } from 'zod';
import { type CallProblem, type ErrorReply, problemOfReply, RetryableError, TOOLS_PAGE } from '../problem.ts';

const errorSchema = z.object({
  error: z.object({
    code: z.number(),
    message: z.string().default(''),
    error_data: z.object({ details: z.string().optional() }).optional(),
  }),
});

/** Meta asks that errors be told apart by their code, and not by status, subcode or title. */
const ADVICE: { codes: number[]; advice: string; link?: string; passes?: true }[] = [
  { codes: [0, 190], advice: 'The access token has expired or is wrong. Enter a new one.', link: TOOLS_PAGE },
  { codes: [3, 10, 200, 131005], advice: 'The access token lacks a permission.', link: TOOLS_PAGE },
  { codes: [33, 133010], advice: 'Check the phone number id, and that it is registered.', link: TOOLS_PAGE },
  {
    codes: [4, 80007, 130429, 131048, 131056],
    advice: 'A rate limit was reached. Send fewer messages, or later.',
    passes: true,
  },
  { codes: [1, 2, 131000, 131016], advice: 'WhatsApp is having trouble. Try again later.', passes: true },
  { codes: [368, 130497, 131031], advice: 'Meta has restricted the account. See why in WhatsApp Manager.' },
  { codes: [131042], advice: "Check the account's payment method." },
  { codes: [131049], advice: 'Meta limits how many marketing messages a person gets. Wait before sending again.' },
  { codes: [131047], advice: 'Their last message to you is more than 24 hours old. Send a template.' },
  { codes: [131026], advice: 'Check that the number uses WhatsApp.' },
  { codes: [131030], advice: "Add the number to your test number's list of recipients." },
  { codes: [131050], advice: 'They have turned off marketing messages from you. Send them no more.' },
  { codes: [132015, 132016], advice: 'Meta has stopped this template for its low quality. Edit it, or use another.' },
  { codes: [132000, 132001, 132005, 132012, 132018], advice: "Check the template's name, language and parameters." },
];

export function whatsAppProblem(reply: ErrorReply): CallProblem | undefined {
  const error = errorSchema.safeParse(reply.body).data?.error;
  if (!error) return undefined;
  const known = ADVICE.find(({ codes }) => codes.includes(error.code));
  const details = (error.error_data?.details ?? error.message).replace(/\.$/, '');
  const message = `WhatsApp error ${error.code}: ${details}. ${known?.advice ?? ''}`.trim();
  // A rate limit may come with status 400, which would keep it from being tried again.
  if (known?.passes) return new RetryableError(message).answeredWith({ ...reply, status: undefined });
  return problemOfReply(message, reply, known?.link);
}
