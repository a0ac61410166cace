import type { Providers } from '@signalbox/providers/answer';

/** As one flow sees them: a flow in a limited folder is a tool only to those beside it. */
export function providersFor(providers: Providers, flowId: string): Providers {
  return { ...providers, findTool: (name) => providers.findTool(name, flowId) };
}
