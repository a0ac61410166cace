import type { TriggerKind } from '@signalbox/graph';

export const TRIGGER_WORDS: Record<TriggerKind, { label: string; hint: string }> = {
  manual: { label: 'Manual', hint: 'Starts when someone presses Run, or a program asks through the API.' },
  schedule: { label: 'Clock', hint: 'Starts the published version at set times.' },
  webhook: {
    label: 'Webhook',
    hint: 'Starts the published version when another system calls its URL. What it sends is the input.',
  },
  failure: {
    label: 'Failure',
    hint: 'Starts the published version when a run fails, is capped or aborted, or completes with failures.',
  },
  tool: {
    label: 'Tool',
    hint: 'Offers the published version to MCP clients as a tool. Their arguments are the input.',
  },
  request: {
    label: 'Request',
    hint: 'Makes this flow a policy: each run decides one tool call, and goes to a person when in doubt.',
  },
};
