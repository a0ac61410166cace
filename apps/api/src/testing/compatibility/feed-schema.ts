import { feedMessageSchema } from '@signalbox/contracts/feed';
import ts from 'typescript';
import { z } from 'zod';
import { installedPath } from '../../installed-path.ts';
import type { Schema } from './breaking-changes.ts';

/** What a run's feed sends: its `messages`, and the `events` that they carry, each by its `type`. */
export function feedSchema(): Schema {
  const messages = z.toJSONSchema(feedMessageSchema) as Schema;
  return { properties: { messages: byType(messages), events: byType(eventsSchema()) } };
}

function byType({ anyOf, oneOf }: Schema): Schema {
  const entries = (anyOf ?? oneOf ?? []).map((schema) => [String(schema.properties?.type?.const), schema] as const);
  return { properties: Object.fromEntries(entries.sort(([a], [b]) => a.localeCompare(b))) };
}

/** Events are types alone, since nothing has to validate them, so the compiler is asked for their shape. */
function eventsSchema(): Schema {
  const path = installedPath('packages/contracts/src/run-log.ts');
  const { config } = ts.readConfigFile(installedPath('tsconfig.base.json'), ts.sys.readFile);
  const program = ts.createProgram([path], ts.convertCompilerOptionsFromJson(config.compilerOptions, '.').options);
  const checker = program.getTypeChecker();
  const aliases = program.getSourceFile(path)?.statements.filter(ts.isTypeAliasDeclaration);
  const declaration = aliases?.find(({ name }) => name.text === 'LoggedEvent');
  if (!declaration) throw new Error(`${path} declares no LoggedEvent`);

  const describe = (type: ts.Type, around: ts.Type[]): Schema => {
    // A type within itself, such as JSON, may be anything.
    if (around.includes(type)) return {};
    const within = (part: ts.Type): Schema => describe(part, [...around, type]);
    if (type.isUnion()) {
      const parts = type.types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined)).map(within);
      const anyOf = [...new Map(parts.map((part) => [JSON.stringify(part), part])).values()];
      return anyOf.length === 1 && anyOf[0] ? anyOf[0] : { anyOf };
    }
    if (type.isStringLiteral()) return { type: 'string', const: type.value };
    if (checker.isArrayType(type)) return { type: 'array', items: within(type.getNumberIndexType() ?? type) };
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) {
      const name = checker.typeToString(checker.getBaseTypeOfLiteralType(type));
      return ['string', 'number', 'boolean', 'null'].includes(name) ? { type: name } : {};
    }
    const fields = type.getProperties();
    return {
      type: 'object',
      properties: Object.fromEntries(fields.map((field) => [field.name, within(checker.getTypeOfSymbol(field))])),
      required: fields.filter(({ flags }) => !(flags & ts.SymbolFlags.Optional)).map(({ name }) => name),
    };
  };
  return describe(checker.getTypeAtLocation(declaration), []);
}
