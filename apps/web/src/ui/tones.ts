/** Text on its own tint, by meaning. */
export const toneClass = {
  neutral: 'bg-hover text-muted',
  accent: 'bg-accent-soft text-accent',
  passed: 'bg-passed-soft text-passed',
  skipped: 'bg-skipped-soft text-skipped',
  undecided: 'bg-undecided-soft text-undecided',
  failed: 'bg-failed-soft text-failed',
  model: 'bg-model-soft text-model',
  free: 'bg-free-soft text-free',
};

export type Tone = keyof typeof toneClass;
