import { compileTemplate, type Json, kindOf, parsePlaceholder } from '@signalbox/conditions';
import { endOf, type Field, type Fields, type Flow, FlowShape, itemsOf } from '@signalbox/graph';
import { certainKind } from './reading/certain-kind.ts';
import { Knowledge } from './reading/knowledge.ts';
import { readingOfTemplate } from './reading/sites.ts';

/** The outputs whose type is known before any run. None is required, as one that has no value is left out. */
export function outputFieldsOf(flow: Flow): Fields {
  const shape = new FlowShape(flow);
  const readPoint = endOf(shape);
  if (!readPoint) return {};
  const knowledge = new Knowledge(flow, shape);

  const fieldOf = (template: Json): Field | undefined => {
    if (typeof template !== 'string') return ofKind(kindOf(template));
    const [only, another] = compileTemplate(template).parts;
    const reading = readingOfTemplate(template);
    if (typeof only !== 'object' || another !== undefined) return { type: 'text' };
    // With no value it gives empty text, whatever it would hold otherwise.
    if (only.optional || !reading) return undefined;
    if (!only.path) {
      const { tree } = parsePlaceholder(only);
      return tree && ofKind(certainKind(tree, { at: '', place: [], reading, readPoint }, knowledge));
    }
    const [source, ...others] = knowledge.sourcesOf(only.path, readPoint);
    const { type, description, options, items, fields } = source?.shape ?? {};
    if (!type || others.some((other) => other.shape.type !== type)) return undefined;
    if (source?.shape.isFile)
      return others.every((other) => other.shape.isFile) ? { type: 'file', description } : { type };
    // Several writers agree on no more than the type, and a For each may collect failures among its results.
    return others.length > 0 || (source?.step && itemsOf(source.step))
      ? { type }
      : { type, description, options, items, fields };
  };

  return Object.fromEntries(
    Object.entries(flow.outputs ?? {}).flatMap(([name, template]) => {
      // Among fields, a dot would mean an object.
      const field = name.includes('.') ? undefined : fieldOf(template);
      return field ? [[name, field]] : [];
    }),
  );
}

function ofKind(kind: ReturnType<typeof kindOf> | undefined): Field | undefined {
  return kind === undefined || kind === 'null' ? undefined : { type: kind };
}
