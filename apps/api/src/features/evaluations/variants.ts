import type { VariantChoice } from '@signalbox/contracts/evaluations';
import type { Flow } from '@signalbox/graph';
import type { Pin, Program, Programs } from '../../runtime/programs/programs.ts';

/** With the versions of the flows that it calls, as they were published at the start. */
export interface FrozenVariant extends VariantChoice {
  pins: Pin[];
}

export function programOf(
  programs: Programs,
  { flowId, draft }: { flowId: string; draft?: Flow },
  { version, pins }: VariantChoice & { pins?: Pin[] },
): Promise<Program> {
  return programs.ofRun({ flowId, version, pins, setup: version === null && draft ? { flow: draft } : undefined });
}

export function variantName({ version, model }: VariantChoice): string {
  const name = version === null ? 'Draft' : `Version ${version}`;
  return model ? `${name} with ${model}` : name;
}
