import { counted } from '@signalbox/conditions';
import type { Pushed, PushOutcome } from '@signalbox/contracts/deploy';
import { behaviourLines } from '../output/behaviour.ts';
import { changeLines } from '../output/changes.ts';
import { oneLine, styled } from '../output/print.ts';
import type { Preview } from './preview.ts';

const VERBS = {
  done: { created: 'created', updated: 'updated', save: 'saved', publish: 'published', overwrite: 'Overwritten' },
  not: {
    created: 'to create',
    updated: 'to update',
    save: 'to save',
    publish: 'to publish',
    overwrite: 'To overwrite',
  },
};

export function pushLines({ applied, flows }: Pushed, previews: Map<string, Preview>, origin: string): string[] {
  const lines = flows.flatMap((flow) => {
    const details = [...previewLines(previews.get(flow.slug)), ...noteLines(flow, applied)];
    return [`${oneLine(flow.slug)}: ${summaryOf(flow, applied)}`, ...details.map((line) => `  ${line}`)];
  });
  return [...lines, '', ...endingLines({ applied, flows }, origin)];
}

function summaryOf({ draft, saved, published, refusals }: PushOutcome, applied: boolean): string {
  if (refusals.length > 0) return styled('red', 'refused');
  const verbs = VERBS[applied ? 'done' : 'not'];
  const version = published ? `${verbs.publish} as version ${published}` : saved && `${verbs.save} as version ${saved}`;
  if (draft === 'unchanged') return version || 'unchanged';
  return `${verbs[draft]}, ${version || 'as a draft with errors'}`;
}

function previewLines(preview: Preview | undefined): string[] {
  if (!preview) return [];
  const { changes, publishedChanges = [], behaviour, notCompared } = preview;
  return [
    ...changeLines(changes),
    ...(publishedChanges.length > 0 ? ['From the published version:', ...changeLines(publishedChanges)] : []),
    ...(behaviour ? behaviourLines(behaviour) : []),
    ...(notCompared ? [`Its runs were not compared: ${oneLine(notCompared)}`] : []),
  ];
}

function noteLines({ overwrites, kept, lacks, refusals }: PushOutcome, applied: boolean): string[] {
  const { overwrite } = VERBS[applied ? 'done' : 'not'];
  return [
    ...overwrites.map((change) => styled('yellow', `${overwrite}: ${oneLine(change)}`)),
    ...(kept ? [`Version ${kept} keeps the server's draft.`] : []),
    ...lacks.map(({ kind, name }) => styled('yellow', `The server lacks the ${kind} "${oneLine(name)}".`)),
    ...refusals.map(({ message }) => styled('red', oneLine(message))),
  ];
}

function endingLines({ applied, flows }: Pushed, origin: string): string[] {
  const changed = flows.filter(({ draft, published }) => draft !== 'unchanged' || published).length;
  const share = `${changed} of ${counted(flows.length, 'flow')}`;
  if (applied) return [changed > 0 ? `Changed ${share} on ${origin}.` : `Nothing to change on ${origin}.`];
  const refusals = flows.flatMap((flow) => flow.refusals);
  if (refusals.length === 0) return [`Dry run: ${share} would change on ${origin}.`];
  const advice =
    'Pull to take in what was changed there, or push with --force to overwrite it. --dry-run shows the diff.';
  return [
    `Nothing was changed on ${origin}.`,
    ...(refusals.some(({ code }) => code === 'changed-on-server') ? [advice] : []),
  ];
}
