import { z } from 'zod';
import { fileArgument, filesOf } from '../files/run-files.ts';
import { CALL_LIMITS } from '../limits.ts';
import type { Network } from '../network/connections.ts';
import { CallProblem, excerptOf, TOOLS_PAGE } from '../problem.ts';
import { type Letter, type MailAccount, sendMail } from './smtp.ts';
import { folded, inputSchemaOf, printable, readArguments, type Tool, type ToolContext } from './tool.ts';

const addresses = z.union([z.string(), z.array(z.string())]);
const argsSchema = z.object({
  to: addresses.meta({ title: 'To', description: 'An address, or several with commas between them.' }),
  subject: printable.meta({ title: 'Subject' }),
  text: printable.optional().meta({ title: 'Text' }),
  // One file may stand alone, and a placeholder in the list may give a list, or nothing.
  attachments: z
    .preprocess((given) => [given].flat(2).filter(Boolean), z.array(fileArgument))
    .optional()
    .meta({ title: 'Attachments' }),
  html: z.string().optional().meta(folded('HTML', 'Beside the text, or in its place.')),
  cc: addresses.optional().meta(folded('Cc')),
  bcc: addresses.optional().meta(folded('Bcc')),
  replyTo: addresses.optional().meta(folded('Reply to')),
});
const inputSchema = { ...inputSchemaOf(argsSchema), anyOf: [{ required: ['text'] }, { required: ['html'] }] };
const outputSchema = inputSchemaOf(
  z.object({
    messageId: z.string(),
    accepted: z.array(z.string()),
    rejected: z.array(z.object({ address: z.string(), reason: z.string() })),
  }),
);

interface EmailSetup {
  network: Network;
  findAccount(): Promise<MailAccount | undefined>;
}

export function emailTool({ network, findAccount }: EmailSetup): Tool {
  return {
    name: 'email',
    title: 'Send e-mail',
    description: 'Sends an e-mail, and says which recipients the mail server accepted and rejected.',
    inputSchema,
    outputSchema,
    isSafeToRepeat: () => false,
    async call(args, context) {
      const account = await findAccount();
      if (!account) throw new CallProblem('No mail server is connected. Set one up on the Tools page.', TOOLS_PAGE);
      const letter = await letterOf(readArguments(argsSchema, args), context);
      return sendMail(account, letter, { ...context, network });
    },
  };
}

async function letterOf(args: z.infer<typeof argsSchema>, context: ToolContext): Promise<Letter> {
  const [to = [], cc = [], bcc = [], replyTo] = await Promise.all(
    [args.to, args.cc, args.bcc, args.replyTo].map(addressesIn),
  );
  if (to.length === 0) throw new CallProblem('An e-mail needs an address in "to".');
  if (to.length + cc.length + bcc.length > CALL_LIMITS.mailRecipients) {
    throw new CallProblem(`An e-mail can have at most ${CALL_LIMITS.mailRecipients} recipients.`);
  }
  const { text, html } = args;
  if (text === undefined && html === undefined) throw new CallProblem('An e-mail needs text or html.');
  const attachments: Letter['attachments'] = [];
  let size = 0;
  for (const file of args.attachments ?? []) {
    const content = Buffer.from(await filesOf(context).read(file));
    size += content.length;
    if (size > CALL_LIMITS.mailAttachmentBytes) {
      throw new CallProblem(`The attachments are over the limit of ${CALL_LIMITS.mailAttachmentBytes / 2 ** 20} MB.`);
    }
    attachments.push({ filename: onOneLine(file.name), contentType: onOneLine(file.type), content });
  }
  return { to, cc, bcc, replyTo, subject: onOneLine(args.subject), text, html, attachments };
}

function onOneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ').trim();
}

/** Nodemailer would mend or drop what isn't an address, and so might write to someone else. */
async function addressesIn(given: string | string[] = []): Promise<string[]> {
  const { default: parse } = await import('nodemailer/lib/addressparser');
  return [given].flat().flatMap((typed) => {
    const text = typed.trim();
    const found = parse(text, { flatten: true });
    const isAddress = ({ name, address = '' }: (typeof found)[number]): boolean =>
      /^[^\s@<>,;]+@[^\s@<>,;]+$/.test(address) && (!name || text.includes(`<${address}>`));
    if (/\p{Cc}/u.test(text) || !found.every(isAddress) || (text && found.length === 0)) {
      throw new CallProblem(`${JSON.stringify(excerptOf(text, 200))} is not an e-mail address, or a list of them.`);
    }
    return found.map(({ name, address = '' }) => (name ? `${JSON.stringify(name)} <${address}>` : address));
  });
}
