import { parseJsonOrThrow } from '@signalbox/conditions';
import { type Variables, variablesSchema } from '@signalbox/graph';
import { InvalidArgumentError, Option } from 'commander';

/** A flow's variables come from here or from a script, and never from the process's environment. */
export function envOption(description: string): Option {
  return new Option('--env <json>', description).argParser(parseVariables);
}

function parseVariables(json: string): Variables {
  try {
    return variablesSchema.parse(parseJsonOrThrow(json));
  } catch {
    throw new InvalidArgumentError(
      'It must be a JSON object of texts, numbers, true and false, such as {"LIMIT": 500}.',
    );
  }
}
