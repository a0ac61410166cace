import type { JsonObject } from '@signalbox/conditions';
import { declaredMembers, type Field, type Fields, inferFields } from '@signalbox/graph';

/**
 * The declarations with what the samples have besides. What is declared stays as it is, and where that is all, the
 * very same object comes back.
 */
export function withSeen(declared: Fields | undefined, samples: JsonObject[]): Fields | undefined {
  return joined(declared, inferFields(...samples));
}

function joined(declared: Fields | undefined, seen: Fields | undefined): Fields | undefined {
  const taken = declaredMembers(declared);
  const changes = Object.entries(seen ?? {}).flatMap(([name, field]): [string, Field][] => {
    if (!taken.has(name)) return [[name, field]];
    // One that only dotted names declare is left to them.
    const own = declared && Object.hasOwn(declared, name) ? declared[name] : undefined;
    const fuller = own && joinedField(own, field);
    return fuller && fuller !== own ? [[name, fuller]] : [];
  });
  return changes.length > 0 ? { ...declared, ...Object.fromEntries(changes) } : declared;
}

function joinedField(own: Field, seen: Field): Field {
  if (own.type !== seen.type) return own;
  const fields = joined(own.fields, seen.fields);
  const items = own.items && seen.items ? joinedField(own.items, seen.items) : (own.items ?? seen.items);
  return fields === own.fields && items === own.items
    ? own
    : { ...own, ...(fields && { fields }), ...(items && { items }) };
}
