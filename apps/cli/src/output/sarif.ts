import { isAbsolute, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Problem, RULES, type Severity } from '@signalbox/lint';
import manifest from '../../../../package.json' with { type: 'json' };

/** In a Dify app, `at` is a node's id, and `title` its name. */
export type LocatedProblem = Problem & { file: string; line?: number; title?: string };

const LEVELS: Record<Severity, string> = { error: 'error', warning: 'warning', hint: 'note' };

/**
 * SARIF 2.1.0, which code-scanning tools show beside the flow file's lines. A proved guarantee is no finding, so the
 * list of them all is a property of the run.
 */
export function sarifOf(problems: Iterable<LocatedProblem>, guarantees: object[]): object {
  const rules = Object.entries(RULES).map(([id, { severity, summary }]) => ({
    id,
    shortDescription: { text: summary },
    defaultConfiguration: { level: LEVELS[severity] },
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'signalbox', version: manifest.version, rules } },
        results: resultsOf(problems),
        properties: { guarantees },
      },
    ],
  };
}

function* resultsOf(problems: Iterable<LocatedProblem>): Generator<object> {
  for (const { rule, severity, message, at, title, file, line = 1 } of problems) {
    const physicalLocation = { artifactLocation: { uri: uriOf(file) }, region: { startLine: line } };
    yield {
      ruleId: rule,
      level: LEVELS[severity],
      message: { text: message },
      locations: [
        { physicalLocation, logicalLocations: [title ? { name: title, fullyQualifiedName: at } : { name: at }] },
      ],
    };
  }
}

function uriOf(file: string): string {
  return isAbsolute(file) ? pathToFileURL(file).href : file.split(sep).map(encodeURIComponent).join('/');
}
