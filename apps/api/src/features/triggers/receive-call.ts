import type { RunSummary } from '@signalbox/contracts/runs';
import { type Flow, type StepOf, triggersOfKind, WEBHOOK_METHODS } from '@signalbox/graph';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ApiError } from '../../platform/http/api-error.ts';
import { idempotencyKeyOf } from '../../platform/http/idempotency-key.ts';
import { hashOf } from '../../platform/secrets/tokens.ts';
import { readRawBody } from '../../platform/webhooks/raw-body.ts';
import { depthOf } from '../../runtime/runs/depth.ts';
import { inputOf } from './body/input-of.ts';
import { bodyLimitOf, readContent } from './body/read-content.ts';
import type { TriggerDeps } from './deps.ts';
import { readSignedCall, type SignedCall } from './senders.ts';
import { hear, type Listener, noteRefusal } from './test-calls.ts';
import type { Proof } from './webhook-callers.ts';
import { isLinkPreview, webhookRequestOf } from './webhook-request.ts';

export type WebhookCall = FastifyRequest<{ Params: { flowId: string; step: string } }>;

/** A call starts a run, or is answered with plain text, or was only a test. */
type Received = { run: RunSummary; flow: Flow } | { text: string } | 'heard';

const webhookIn = (flow: Flow | undefined, step: string): StepOf<'trigger'> | undefined =>
  flow && triggersOfKind(flow, 'webhook').find(({ id }) => id === step);

const notPublished = (): ApiError =>
  new ApiError(404, 'This webhook is not in a published version of its flow.', { code: 'not-published' });

/** For a call that has proved who sent it. Those who listen get a copy, and the run starts all the same. */
export async function receiveCall(
  deps: TriggerDeps,
  request: WebhookCall,
  reply: FastifyReply,
  { proof, listeners }: { proof: Proof; listeners: Listener[] },
): Promise<Received> {
  if (proof.by === 'verify-token') return { text: proof.challenge };
  // Some senders check an address with HEAD.
  if (request.method === 'HEAD') return { text: '' };
  const { flowId, step } = request.params;
  const published = await deps.flows.published({ id: flowId });
  const live = webhookIn(published?.document, step) && published;
  const draft = listeners.length > 0 ? (await deps.flows.draft(flowId)).document : undefined;
  const flow = live?.document ?? draft;
  // A sender's handshake is answered before the flow is published, as it won't send a test call until then.
  if (!flow && proof.by !== 'signature') throw notPublished();

  const read = async (): Promise<Partial<SignedCall> & Pick<SignedCall, 'content'>> => {
    if (proof.by === 'address') refuseLink(request, reply, webhookIn(flow, step));
    const { headers } = request;
    const body = proof.by === 'signature' ? proof.body : await readRawBody(request, bodyLimitOf(headers, flow?.inputs));
    const content = await readContent(headers, body, flow?.inputs);
    return proof.by === 'signature' ? readSignedCall(proof.scheme, headers, body, content) : { content };
  };
  const { content, handshake, deliveryId } = await read().catch(async (error: unknown) => {
    await noteRefusal(deps, listeners, error);
    throw error;
  });
  if (handshake !== undefined) return { text: handshake };

  const call = webhookRequestOf(request, 'secret' in proof ? proof.secret : undefined);
  const wasHeard = await hear(deps, listeners, { content, request: call, inputs: draft?.inputs });
  if (!live) {
    if (wasHeard && !(await hasBeenLive(deps, flowId))) return 'heard';
    throw notPublished();
  }

  const key = deliveryId ?? idempotencyKeyOf(request);
  // Each webhook has keys of its own, so one caller can't read another's run by guessing a key.
  const idempotencyKey = key && hashOf(JSON.stringify(['webhook', step, key]));
  // A repeat stores no file again, and is not judged by a later version's inputs.
  const earlier = await deps.runs.earlier({ flowId, idempotencyKey });
  if (earlier) return { run: earlier, flow: live.document };

  const { input, stored, faults } = await inputOf(content, live.document.inputs, (upload) => deps.files.store(upload));
  if (faults[0]) {
    const shown = faults.slice(0, FAULTS_TOLD);
    const message = `The input can't be used: ${shown.map((fault) => fault.message).join('; ')}.`;
    throw new ApiError(400, message, { code: 'bad-input', field: faults[0].field, details: { faults: shown } });
  }
  const run = await deps.runs.start({
    ...{ flowId, version: live.number, trigger: step, input, request: call, files: { stored } },
    source: 'webhook',
    depth: await depthOf(deps.db, request.headers),
    idempotencyKey,
  });
  return { run, flow: live.document };
}

const FAULTS_TOLD = 20;

/** An address that holds its secret is a link, and chat and mail programs open links by themselves. */
function refuseLink(request: WebhookCall, reply: FastifyReply, trigger: StepOf<'trigger'> | undefined): void {
  if (request.method !== 'GET' || (trigger?.allowGet && !isLinkPreview(request))) return;
  reply.header('allow', WEBHOOK_METHODS.filter((method) => method !== 'GET').join(', '));
  const message = trigger?.allowGet
    ? 'A preview of a link starts no run.'
    : 'Opening this address starts no run. Send a POST, or turn on "Opening the link starts a run" in the trigger.';
  throw new ApiError(405, message, { code: 'link-opened' });
}

/** Then a call may be a real event, which its sender must not take for delivered. */
async function hasBeenLive({ db }: TriggerDeps, flowId: string): Promise<boolean> {
  return (await db.run.findFirst({ where: { flowId, source: 'webhook' }, select: { id: true } })) !== null;
}
