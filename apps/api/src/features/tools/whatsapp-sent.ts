import { randomUUID } from 'node:crypto';
import { isObject, textOf } from '@signalbox/conditions';
import type { Tool } from '@signalbox/providers/tools/tool';
import { storable } from '../../platform/database/storable.ts';
import type { ToolDeps } from './deps.ts';

/** The tool, with a note kept of which run sent each message. Meta names only its id when it reports a failure. */
export function notingSent({ db, log }: Pick<ToolDeps, 'db' | 'log'>, tool: Tool): Tool {
  return {
    ...tool,
    async call(args, context) {
      const result = await tool.call(args, context);
      if (!context.origin || !isObject(result)) return result;
      const { runId, step } = context.origin;
      const texts = [step, args.to, args.text || `Template ${args.template}`, result.messageId];
      const [at, to = '', text = '', messageId] = texts.map((each) => storable(textOf(each ?? '')));
      const data = { id: randomUUID(), runId, step: at, to, text, messageId, createdAt: new Date() };
      // The message has gone, so nothing here may fail the call.
      await db.whatsAppOutgoing
        .createMany({ data: { ...data, state: 'sent' } })
        .catch((err: unknown) => log.warn({ err, runId }, 'A WhatsApp message could not be noted'));
      return result;
    },
  };
}
