export type PresetName = 'openai' | 'azure' | 'anthropic' | 'gemini' | 'openrouter' | 'ollama' | 'other';

/** How one service departs from plain Chat Completions. */
export interface Preset {
  /** Tells the service by its address, where nobody has named it. */
  host?: RegExp;
  usesResponses?: true;
  /** In place of `max_tokens`. */
  lengthField?: 'max_completion_tokens';
  /** `reasoning_effort` goes as `reasoning.effort`, or has no effect. */
  effort?: 'nested' | 'ignored';
  /** It ignores or refuses `response_format`. The format is in the prompt too. */
  takesNoFormat?: true;
  /** Attached to a tool call that another model made, as the service refuses an unsigned one. */
  standInSignature?: object;
  /** Where it lists its models, if not at `/models` for a bearer token. `path` is read as a link from the base URL. */
  listing?: { path: string; keyHeader: string; headers?: Record<string, string> };
}

export const PRESETS: Record<PresetName, Preset> = {
  openai: { host: /^(\w+\.)?api\.openai\.com$/, usesResponses: true },
  azure: {
    host: /\.(openai|services\.ai|cognitiveservices)\.azure\.com$/,
    lengthField: 'max_completion_tokens',
    // Its `/models` is the catalogue, but a call must name one of the resource's deployments.
    listing: { path: '../deployments?api-version=2023-03-15-preview', keyHeader: 'api-key' },
  },
  anthropic: {
    host: /^api\.anthropic\.com$/,
    effort: 'ignored',
    takesNoFormat: true,
    listing: { path: 'models?limit=1000', keyHeader: 'x-api-key', headers: { 'anthropic-version': '2023-06-01' } },
  },
  gemini: {
    host: /^generativelanguage\.googleapis\.com$/,
    standInSignature: { google: { thought_signature: 'skip_thought_signature_validator' } },
  },
  openrouter: { host: /^(\w+\.)?openrouter\.ai$/, effort: 'nested' },
  ollama: { host: /:11434$|^ollama\.com$/ },
  other: {},
};

export function presetNameOf({ preset, baseUrl }: { preset?: PresetName; baseUrl: string }): PresetName {
  if (preset) return preset;
  const host = URL.canParse(baseUrl) ? new URL(baseUrl).host : '';
  return (Object.keys(PRESETS) as PresetName[]).find((name) => PRESETS[name].host?.test(host)) ?? 'other';
}

export function presetOf(server: Parameters<typeof presetNameOf>[0]): Preset {
  return PRESETS[presetNameOf(server)];
}
