import type { Preset } from '@signalbox/contracts/models';

interface PresetForm {
  label: string;
  /** Absent where each user has an address of their own. */
  baseUrl?: string;
  example?: string;
  keyHint?: string;
  modelHint?: string;
}

export const PRESET_FORMS: Record<Preset, PresetForm> = {
  openai: { label: 'OpenAI', baseUrl: 'https://api.openai.com/v1' },
  azure: {
    label: 'Azure OpenAI',
    example: 'https://your-resource.openai.azure.com/openai/v1',
    modelHint: 'The name of a deployment.',
  },
  anthropic: { label: 'Anthropic', baseUrl: 'https://api.anthropic.com/v1' },
  gemini: { label: 'Gemini', baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai' },
  openrouter: { label: 'OpenRouter', baseUrl: 'https://openrouter.ai/api/v1' },
  ollama: { label: 'Ollama', baseUrl: 'http://localhost:11434/v1', keyHint: 'A local Ollama needs none.' },
  other: { label: 'Any other', example: 'https://models.example.com/v1', keyHint: 'A local server may need none.' },
};

export const PRESET_OPTIONS = Object.entries(PRESET_FORMS).map(([value, { label }]) => ({
  value: value as Preset,
  label,
}));
