import { LiveConnection, LiveFlow } from '@signalbox/live';
import { WebSocket } from 'ws';
import type { Visitors } from './visitors.ts';

/** A quick typist's pace. */
const KEY_EVERY_MS = 100;

export interface Typist {
  /** Types until the returned function is called. */
  typeOn(): () => void;
  /** Gives the text once the server has it. */
  write(text: string): Promise<string>;
  leave(): void;
}

/** The benchmark's second person, in one step's name, which its card shows. It has no page, which would take a core of its own. */
export async function joinAsTypist(visitors: Visitors, flowId: string, stepId: string): Promise<Typist> {
  const { headers } = await visitors.as('developer');
  const url = `${visitors.url.replace(/^http/, 'ws')}/api/flows/${flowId}/live`;
  const live = new LiveFlow();
  const connection = new LiveConnection(live, { openSocket: () => new WebSocket(url, { headers }) });
  await connection.whenSaved();
  const type = (value: string): boolean =>
    live.apply('Type', [{ type: 'change', id: stepId, place: ['name'], value }], { coalesce: true });
  return {
    typeOn() {
      let keys = 0;
      const timer = setInterval(() => type(`Go on.${'o'.repeat(++keys)}`), KEY_EVERY_MS);
      return () => clearInterval(timer);
    },
    async write(text) {
      type(text);
      await connection.whenSaved();
      return text;
    },
    leave: () => connection.close(),
  };
}
