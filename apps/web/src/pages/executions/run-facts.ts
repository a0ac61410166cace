import type { RunSummary } from '@signalbox/contracts/runs';
import { durationText, SOURCE_WORDS } from '../../flow-ui/feed/words.ts';

export function versionText({ version }: RunSummary): string {
  return version === null ? 'Draft' : `Version ${version}`;
}

export function startedByText({ source, startedBy }: Pick<RunSummary, 'source' | 'startedBy'>): string {
  return startedBy ? `${SOURCE_WORDS[source]}, ${startedBy}` : SOURCE_WORDS[source];
}

export function tookText({ createdAt, finishedAt }: RunSummary): string | undefined {
  return finishedAt ? durationText(Date.parse(finishedAt) - Date.parse(createdAt)) : undefined;
}
