import { z } from 'zod';

export const REASONING_EFFORTS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'] as const;
export const HIGHEST_TEMPERATURE = 2;

/** What the flow, an agent and a task may each say of the model. */
export const modelChoiceShape = {
  model: z.string().optional(),
  fallbackModel: z.string().optional(),
  temperature: z.number().min(0).max(HIGHEST_TEMPERATURE).optional(),
  /** Of one reply, its reasoning included. */
  maxTokens: z.int().positive().optional(),
  reasoningEffort: z.enum(REASONING_EFFORTS).optional(),
};
export type ModelChoice = z.infer<z.ZodObject<typeof modelChoiceShape>>;

const CHOICE_FIELDS = Object.keys(modelChoiceShape) as (keyof ModelChoice)[];

/** Each field comes from the first of these that sets it. */
export function nearestModelChoice(...nearestFirst: (ModelChoice | undefined)[]): ModelChoice {
  return Object.fromEntries(
    CHOICE_FIELDS.flatMap((field) => {
      const value = nearestFirst.map((each) => each?.[field]).find((each) => each !== undefined && each !== '');
      return value === undefined ? [] : [[field, value]];
    }),
  );
}

export const PROVIDER_NAME = /^[a-z0-9][a-z0-9-]{0,47}$/;

export interface ModelName {
  /** Absent for the default provider. */
  provider?: string;
  /** Empty for the provider's default model. */
  model: string;
}

/** Reads `provider::model`. A fine-tuned model's own name, such as `ft:gpt-4.1:acme::x1`, stays whole. */
export function parseModelName(name = ''): ModelName {
  const [, provider, model = name] = /^\s*([^:/@]+?)\s*::\s*(.*)$/s.exec(name) ?? [];
  return { provider, model };
}

export function qualifiedModelName({ provider, model }: ModelName): string {
  return provider === undefined ? model : `${provider}::${model}`;
}
