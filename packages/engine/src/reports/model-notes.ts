import type { ModelReport, ModelSettings } from '../calls.ts';

const SETTING_WORDS: Record<keyof ModelSettings, string> = {
  temperature: 'temperature',
  maxTokens: 'length limit',
  reasoningEffort: 'reasoning effort',
};

/** Where a model call didn't go as the flow asked, in words. */
export function modelNotesOf({ fallback, ignored = [] }: ModelReport): string[] {
  const settings = ignored.map((name) => SETTING_WORDS[name]).join(' and ');
  return [
    ...(fallback
      ? [`The fallback, ${fallback.model}, answered because ${fallback.insteadOf} failed: ${fallback.why}`]
      : []),
    ...(settings ? [`The model doesn't take the ${settings} that this flow sets, and answered without.`] : []),
  ];
}
