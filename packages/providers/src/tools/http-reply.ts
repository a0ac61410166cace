import { STATUS_CODES } from 'node:http';
import { type Json, textOf } from '@signalbox/conditions';
import { isSecretName } from '@signalbox/engine';
import { RUN_LIMITS } from '@signalbox/graph';
import contentDisposition from 'content-disposition';
import { filesOf, type RunFiles } from '../files/run-files.ts';
import { CALL_LIMITS } from '../limits.ts';
import type { Signing } from '../network/connections.ts';
import { replyTooLarge } from '../network/faults.ts';
import { bodyOf, type RawReply, textOrJsonOf, typeOf } from '../network/reply-body.ts';
import { readReply } from '../network/request.ts';
import { CallProblem, problemOfReply } from '../problem.ts';

/** `url` is where it came from, after any redirects. */
export type Reply = { status: number; headers: Record<string, string>; body: Json; url: string };

interface Reading {
  replyAs?: 'text' | 'file';
  files?: RunFiles;
  signedWith: Signing;
}

type Head = Pick<RawReply, 'status' | 'headers'>;

const SHORTEST_SECRET = 6;

/** What may turn out to be a file is read up to the limit for one. */
export function replyLimit(head: Head, { replyAs }: Reading): number {
  const mayBeFile = replyAs
    ? replyAs === 'file'
    : isAttachment(head) || !/^text\/|^application\/(\S+\+)?(json|xml)\b/.test(typeOf(head));
  return head.status < 300 && mayBeFile ? RUN_LIMITS.fileBytes : CALL_LIMITS.toolReplyBytes;
}

/** Throws for a status of 400 or more. */
export async function replyOf(reply: RawReply, reading: Reading): Promise<Reply> {
  const { status, url } = reply;
  if (status >= 400) {
    const refusal = readReply(reply);
    const said = refusal.body === '' ? '.' : `: ${textOf(refusal.body)}`;
    throw problemOfReply(`${url.host} answered ${`${status} ${STATUS_CODES[status] ?? ''}`.trim()}${said}`, refusal);
  }
  const headers = Object.entries(reply.headers).map(([name, value]) => [name, [value].flat().join(', ')]);
  return { status, body: await bodyOrFile(reply, reading), headers: Object.fromEntries(headers), url: url.href };
}

/** For the log, which everyone who may read the run sees. */
export function withoutSecrets(headers: Reply['headers']): Reply['headers'] {
  const kept = Object.entries(headers).filter(([name]) => !name.includes('cookie'));
  return Object.fromEntries(kept.map(([name, value]) => [name, isSecretName(name) ? '[secret]' : value]));
}

async function bodyOrFile(reply: RawReply, reading: Reading): Promise<Json> {
  if (reading.replyAs === 'text') return bodyOf(reply);
  const body = reading.replyAs === 'file' ? undefined : textOrJsonOf(reply);
  if (body !== undefined) {
    if (reply.bytes.length <= CALL_LIMITS.toolReplyBytes) return body;
    if (!isAttachment(reply)) throw replyTooLarge();
  }
  if (secretsIn(reading.signedWith).some((secret) => reply.bytes.includes(secret))) {
    throw new CallProblem(`The file from ${reply.url.host} holds the credential's secret, so it was not kept.`);
  }
  return filesOf(reading).write({ name: nameOf(reply), type: typeOf(reply) || undefined, bytes: reply.bytes });
}

/** A secret can't be blanked out of a file without damaging it. */
function secretsIn({ headers, parameter }: Signing): string[] {
  const secrets = Object.values(headers).flatMap((value) => {
    const token = value.replace(/^(Bearer|Basic) /, '');
    return value.startsWith('Basic ')
      ? [token, ...Buffer.from(token, 'base64').toString().split(/:(.*)/s, 2).slice(1)]
      : token;
  });
  if (parameter) secrets.push(parameter.value, encodeURIComponent(parameter.value));
  return secrets.filter((secret) => secret.length >= SHORTEST_SECRET);
}

function isAttachment({ headers }: Head): boolean {
  return /^\s*attachment\b/i.test(String(headers['content-disposition']));
}

function nameOf({ headers, url }: RawReply): string {
  const header = String(headers['content-disposition'] ?? '');
  const fromUrl = unescaped(url.pathname.split('/').findLast(Boolean) ?? 'download');
  let name: string | undefined;
  try {
    name = contentDisposition.parse(header).parameters.filename;
  } catch {
    // Many servers leave a name with spaces unquoted, or end with a semicolon.
    name = /filename\s*=\s*"?([^";]+)/i.exec(header)?.[1]?.trim();
  }
  // Headers arrive as Latin-1, and servers write names in UTF-8.
  const asUtf8 = name && !header.includes('filename*') ? Buffer.from(name, 'latin1').toString() : name;
  return (asUtf8?.includes('\uFFFD') ? name : asUtf8) || fromUrl;
}

function unescaped(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
