import { diffFlows, readFlow } from '@signalbox/graph';
import { compareBehaviour } from '@signalbox/lint/proofs';
import { compileBeside } from '../files/called-flows.ts';
import { readFile } from '../files/read-file.ts';
import { behaviourJson, behaviourLines } from '../output/behaviour.ts';
import { changeLines } from '../output/changes.ts';
import { printJson } from '../output/print.ts';
import { EXIT_CHECK_FAILED } from '../usage-error.ts';

export interface DiffOptions {
  json?: boolean;
  behaviour?: boolean;
  failOnDifferences?: boolean;
  failUnlessSame?: boolean;
}

export function diffCommand(oldFile: string, newFile: string, options: DiffOptions): void {
  const [before, after] = [readFile(oldFile, readFlow), readFile(newFile, readFlow)];
  const changes = diffFlows(before, after);
  // An old version is often a lone file from version control, so it may call the flows beside the new one.
  const behaviour = options.behaviour
    ? compareBehaviour(compileBeside(before, oldFile, newFile), compileBeside(after, newFile))
    : undefined;
  if (options.json) printJson({ changes, behaviour: behaviour && behaviourJson(behaviour) });
  else {
    console.log(changeLines(changes).join('\n') || 'No changes.');
    if (behaviour) console.log(['', ...behaviourLines(behaviour)].join('\n'));
  }
  if ((options.failOnDifferences && behaviour?.same === false) || (options.failUnlessSame && !behaviour?.same))
    process.exitCode = EXIT_CHECK_FAILED;
}
