import { isObject, type JsonObject, textOf } from '@signalbox/conditions';
import { escapeForSlack } from '@signalbox/engine';
import { z } from 'zod';
import { CALL_LIMITS } from '../limits.ts';
import { guardedDispatcher, type Network } from '../network/connections.ts';
import { request } from '../network/request.ts';
import { CallProblem, problemOfReply, RetryableError, TOOLS_PAGE } from '../problem.ts';
import { contained } from './contained.ts';
import { inputSchemaOf, printable, readArguments, type Tool, type ToolContext } from './tool.ts';

export interface SlackAccount {
  baseUrl: string;
  token: string;
}

/** Slack cuts a longer text short, and reports success. */
const TEXT_CHARACTERS = 40_000;

const argsSchema = z.object({
  channel: z.string().trim().min(1).meta({ title: 'Channel', description: 'Its name, such as #orders, or its id.' }),
  text: printable.meta({ title: 'Text' }),
  // As a number it would lose its last zeros, and name no message.
  thread: z.string().optional().meta({ title: 'Thread', description: 'The ts of the message to reply to.' }),
});
const inputSchema = inputSchemaOf(argsSchema);
const postedSchema = z.object({ channel: z.string(), ts: z.string() });
const outputSchema = inputSchemaOf(postedSchema);

interface SlackSetup {
  network: Network;
  findAccount(): Promise<SlackAccount | undefined>;
}

export function slackTool({ network, findAccount }: SlackSetup): Tool {
  return {
    name: 'slack',
    title: 'Post to Slack',
    description: 'Posts a message to a Slack channel, or to a thread in it.',
    inputSchema,
    outputSchema,
    // The engine sets it for a text whose inserted values it has escaped.
    authorOnly: ['markup'],
    isSafeToRepeat: () => false,
    async call(args, context) {
      const account = await findAccount();
      if (!account) throw new CallProblem('Slack is not connected. Set it up on the Tools page.', TOOLS_PAGE);
      const { channel, text, thread } = readArguments(argsSchema, args);
      if (!text.trim()) throw new CallProblem('A Slack message needs text.');
      const markup = args.markup === true ? text : escapeForSlack(text);
      if ([...markup].length > TEXT_CHARACTERS) {
        throw new CallProblem(`Slack takes at most ${TEXT_CHARACTERS.toLocaleString('en')} characters in a message.`);
      }
      const message = { channel, text: markup, ...(thread && { thread_ts: thread }), ...AS_WRITTEN };
      const posted = postedSchema.safeParse(await callSlack(account, network, 'chat.postMessage', message, context));
      if (!posted.success) throw new CallProblem('Slack gave no ts, so the message may not have been posted.');
      return posted.data;
    },
  };
}

/** So that Slack makes no mention, link or preview of its own accord. */
const AS_WRITTEN = { parse: 'none', link_names: false, unfurl_links: false, unfurl_media: false };

/** Checks the token without posting anything, and says whose it is. */
export async function describeSlackAccount(account: SlackAccount, network: Network): Promise<string> {
  const { user, team } = await callSlack(account, network, 'auth.test', {}, {});
  return `${textOf(user)} in ${textOf(team)}`;
}

const BAD_TOKEN = 'Enter a valid bot token on the Tools page.';
const ADVICE = new Map([
  ['channel_not_found', 'Check its name. For a private channel, invite the app to it first.'],
  ['not_in_channel', 'Invite the app to the channel.'],
  ['is_archived', 'The channel is archived.'],
  ['missing_scope', 'Give the app the scope chat:write, and install it again.'],
  ...['invalid_auth', 'not_authed', 'token_revoked', 'token_expired', 'account_inactive'].map(
    (code) => [code, BAD_TOKEN] as const,
  ),
]);
const TRY_LATER = ['ratelimited', 'rate_limited', 'service_unavailable'];
/** Slack says of these that part of the work may have been done. */
const MAY_HAVE_POSTED = ['internal_error', 'fatal_error'];

function callSlack(
  { baseUrl, token }: SlackAccount,
  network: Network,
  method: string,
  args: JsonObject,
  { signal, delivery = { mayHaveActed: false } }: ToolContext,
): Promise<JsonObject> {
  const url = new URL(`${baseUrl.replace(/\/$/, '')}/${method}`);
  const dispatcher = guardedDispatcher(network, { origin: url.origin, headers: { authorization: `Bearer ${token}` } });
  const headers = { 'content-type': 'application/json; charset=utf-8' };
  const sending = { method: 'POST', url, headers, body: JSON.stringify(args), signal, delivery };
  return contained([token], async () => {
    const { status, body, retryAfterSeconds } = await request(dispatcher, {
      ...sending,
      seconds: CALL_LIMITS.toolSeconds,
    });
    const reply = { status, body, retryAfterSeconds };
    if (status === 429)
      throw problemOfReply('Slack is limiting how fast this app posts. Give the step a retry.', reply);
    if (status >= 500 && status !== 503) delivery.mayHaveActed = true;
    if (status >= 400) throw problemOfReply(`Slack answered ${status}: ${textOf(body)}`, reply);
    if (isObject(body) && body.ok === true) return body;
    // Most failures come with a status of 200.
    const code = isObject(body) ? body.error : undefined;
    if (typeof code !== 'string') throw new CallProblem(`${url.host} did not answer as Slack does.`, TOOLS_PAGE);
    delivery.mayHaveActed = MAY_HAVE_POSTED.includes(code);
    const advice = ADVICE.get(code);
    const Problem = TRY_LATER.includes(code) ? RetryableError : CallProblem;
    const message = `Slack answered ${code}.${advice ? ` ${advice}` : ''}`;
    throw new Problem(message, advice === BAD_TOKEN ? TOOLS_PAGE : undefined).answeredWith({ body });
  });
}
