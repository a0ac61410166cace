import type { Decision } from '@signalbox/contracts/gateway';
import type { Command } from '../log/commands.ts';

/** What a run is told of the request that it made for one of its tool calls. A step's `retry` doesn't ask again after a denial. */
export function commandFor(call: string, { decision, message }: Decision): Command | undefined {
  if (decision === 'review') return undefined;
  if (decision === 'approve') return { type: 'policy-approved', call };
  const error = `The policy denied this tool call, so it was not made.${message ? ` ${message}` : ''}`;
  return { type: 'call-answered', call, answer: { error, final: true } };
}
