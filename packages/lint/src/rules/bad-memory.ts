import { definitionOf, isFixedDefault, memoryNameFault, misfit } from '@signalbox/graph';
import type { Finding } from '../problem.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const badMemory: LintRule = {
  name: 'bad-memory',
  inFlow({ flow }) {
    const uses = flow.steps.flatMap((step) => {
      const memory = definitionOf(step).memory?.(step);
      return memory ? { step, ...memory, whose: memory.key === undefined ? 'for the user' : 'under a key' } : [];
    });
    const written = new Set(
      uses.flatMap(({ whose, writes = {} }) => Object.keys(writes).map((name) => `${whose} ${name}`)),
    );
    return uses.flatMap(({ step, whose, reads = {}, writes = {} }): Finding[] => {
      const at = step.id;
      const badName = (holder: string, name: string): Finding | undefined => {
        const fault = memoryNameFault(name);
        return fault
          ? { at, place: [holder, name], message: `${named(step)} will fail at "${name}". ${fault}` }
          : undefined;
      };
      const badReads = Object.entries(reads).flatMap(([name, field]) => {
        const place = ['fields', name];
        const fault = isFixedDefault(field.default) && misfit(field, field.default);
        if (fault)
          return { at, place: [...place, 'default'], message: `${name} will start empty, as its default ${fault}.` };
        const message = `${named(step)} will never find ${name}, as no step of this flow writes it ${whose}.`;
        return badName('fields', name) ?? (written.has(`${whose} ${name}`) ? [] : { at, place, message });
      });
      return [...badReads, ...Object.keys(writes).flatMap((name) => badName('values', name) ?? [])];
    });
  },
};
