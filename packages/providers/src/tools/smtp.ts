import { once } from 'node:events';
import { unescape as percentDecoded } from 'node:querystring';
import { Readable } from 'node:stream';
import type SMTPConnection from 'nodemailer/lib/smtp-connection';
import type { Network } from '../network/connections.ts';
import { withDeadline } from '../network/deadline.ts';
import { networkProblem } from '../network/faults.ts';
import type { Delivery } from '../network/request.ts';
import { guardedSocket } from '../network/sockets.ts';
import { CallProblem, excerptOf, RetryableError, TOOLS_PAGE } from '../problem.ts';
import { redactText } from '../redact.ts';

export interface MailAccount {
  /** `smtp://` or `smtps://`, with the user and password in it, and Nodemailer's options as its query. */
  url: string;
  from: string;
}

export interface Letter {
  to: string[];
  cc?: string[];
  bcc?: string[];
  replyTo?: string[];
  subject: string;
  text?: string;
  html?: string;
  attachments?: { filename: string; contentType: string; content: Buffer }[];
}

export type Sent = {
  messageId: string;
  accepted: string[];
  /** The server took the message for the others all the same. */
  rejected: { address: string; reason: string }[];
};

export interface Sending {
  /** With none, the server may have any address. */
  network?: Network;
  signal?: AbortSignal;
  delivery?: Delivery;
}

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 30_000 };
const WHOLE_SECONDS = 120;

export async function sendMail(account: MailAccount, letter: Letter, sending: Sending): Promise<Sent> {
  const { default: MailComposer } = await import('nodemailer/lib/mail-composer');
  const { delivery = { mayHaveActed: false } } = sending;
  const message = new MailComposer({
    ...letter,
    from: account.from,
    // So that no out-of-office reply answers it.
    headers: { 'Auto-Submitted': 'auto-generated' },
    disableFileAccess: true,
    disableUrlAccess: true,
  }).compile();
  const bytes = await message.build();
  // It is read only once the server has taken a recipient and asked for the message.
  function* data(): Generator<Buffer> {
    delivery.mayHaveActed = true;
    yield bytes;
  }
  return inSession(account, sending, (connection, done, fail) => {
    connection.send({ ...message.getEnvelope(), size: bytes.length }, Readable.from(data()), (error, info) => {
      if (error?.responseCode) delivery.mayHaveActed = false;
      if (error || !info) return fail(error);
      const rejected = (info.rejectedErrors ?? []).map(({ recipient = '', response = '' }) => ({
        address: recipient,
        reason: response,
      }));
      done({ messageId: message.messageId(), accepted: info.accepted, rejected });
    });
  });
}

/** Connects and signs in, and sends nothing. */
export function checkMailAccount(account: MailAccount, network: Network): Promise<null> {
  return inSession(account, { network }, (_, done) => done(null));
}

async function inSession<Result>(
  { url }: MailAccount,
  { network, signal }: Sending,
  work: (connection: SMTPConnection, done: (result: Result) => void, fail: (error: unknown) => void) => void,
): Promise<Result> {
  const { default: Connection } = await import('nodemailer/lib/smtp-connection');
  const { parseConnectionUrl } = await import('nodemailer/lib/shared');
  const { auth, ...given } = parseConnectionUrl(url);
  const host = (given.host ?? 'localhost').replace(/^\[|\]$/g, '');
  const port = given.port ?? (given.secure ? 465 : 587);
  const late = () => new RetryableError(`${host} did not finish within ${WHOLE_SECONDS} s.`);
  return withDeadline({ seconds: WHOLE_SECONDS, signal, late }, async (ended) => {
    const socket = network && (await guardedSocket(network, { host, port }));
    ended.throwIfAborted();
    const connection = new Connection({ ...TIMEOUTS, ...given, host, port, connection: socket });
    ended.addEventListener('abort', () => {
      connection.close();
      socket?.destroy();
    });
    if (socket) {
      socket.setTimeout(TIMEOUTS.connectionTimeout, () => socket.connecting && socket.destroy(new Error('timed out')));
      await once(socket.connect(port), 'connect');
      socket.setTimeout(0);
    }
    return new Promise<Result>((done, fail) => {
      const start = (error?: unknown): void => (error ? fail(error) : work(connection, done, fail));
      connection.on('error', fail).once('end', () => setImmediate(fail, new Error('it closed the connection')));
      connection.connect((error) =>
        !error && auth && connection.allowsAuth ? connection.login(auth, start) : start(error),
      );
    });
  }).catch((thrown: unknown) => {
    const problem = problemOf(thrown, host);
    problem.message = excerptOf(redactText(problem.message, secretsIn(url)), 2_000);
    throw problem;
  });
}

function problemOf(thrown: unknown, host: string): CallProblem {
  const { code, response, responseCode = 0, rejectedErrors } = thrown as SmtpFault;
  if (/wrong version number/.test(`${thrown}`)) {
    return new CallProblem(`${host} does not start with TLS on that port. Choose STARTTLS.`, TOOLS_PAGE);
  }
  if (!responseCode) return networkProblem(thrown, host);
  // In SMTP it is 4xx that means "try again later".
  const Problem = responseCode < 500 ? RetryableError : CallProblem;
  if (code === 'EAUTH') return new Problem(`${host} refused the user and password: ${response}`, TOOLS_PAGE);
  if (code === 'ETLS') return new Problem(`${host} would not encrypt the connection: ${response}`, TOOLS_PAGE);
  if (!rejectedErrors) return new Problem(`${host} refused the message: ${response}`);
  const reasons = rejectedErrors.map((one) => `${one.recipient} (${one.response})`);
  return new Problem(`${host} refused every recipient: ${reasons.join(', ')}.`);
}

interface SmtpFault {
  code?: string;
  response?: string;
  responseCode?: number;
  recipient?: string;
  rejectedErrors?: SmtpFault[];
}

/** As it is typed, and as the ways of signing in send it. */
function secretsIn(url: string): string[] {
  const { username, password } = new URL(url);
  const [user, secret = ''] = [username, password].map((part) => percentDecoded(part));
  return [secret, ...[secret, `\0${user}\0${secret}`].map((text) => Buffer.from(text).toString('base64'))];
}
