import { isObject } from '@signalbox/conditions';
import { definitionOf, type Flow, isCredentialName, stepName } from '@signalbox/graph';

/**
 * Stored credentials and webhooks' secrets are no part of a flow. But someone may have typed a token into a request's
 * header or address, and git would keep that for ever. Gives where, and never the value.
 */
export function typedSecretIn({ steps }: Flow): string | undefined {
  for (const step of steps) {
    const { args = {} } = definitionOf(step).toolCall?.(step) ?? {};
    const [, search] = typeof args.url === 'string' ? args.url.split('?') : [];
    const entries = {
      headers: isObject(args.headers) ? Object.entries(args.headers) : [],
      query: [...new URLSearchParams(search), ...(isObject(args.query) ? Object.entries(args.query) : [])],
    };
    for (const part of ['headers', 'query'] as const) {
      const [name] = entries[part].find(([name, value]) => isCredentialName(part, name) && isTyped(value)) ?? [];
      if (name) return `the ${part === 'headers' ? 'header' : 'parameter'} ${name} of "${stepName(step)}"`;
    }
  }
  return undefined;
}

function isTyped(value: unknown): boolean {
  return typeof value === 'string' && value.trim() !== '' && !value.includes('{{');
}
