import type { JsonObject } from '@signalbox/conditions';
import { answerGiving, type Form, outOfBounds, type ReviewDecision, withNoneRequired } from '@signalbox/graph';
import { useState } from 'react';
import { type FieldTexts, type Reading, readFields, textsOf } from './field-texts.ts';

export interface ReviewFieldsState {
  texts: FieldTexts;
  /** Shown once a decision has been tried. */
  faults: ReadonlyMap<string, string> | undefined;
  onChange(texts: FieldTexts): void;
  /** What to send with this decision, or nothing while a field has a fault. */
  answerFor(decision: ReviewDecision): { values?: JsonObject } | undefined;
}

/** What a reviewer types into a review's fields. Only an approval needs the required ones. */
export function useReviewFields({ fields = {}, defaults = {} }: Form): ReviewFieldsState {
  const [initial] = useState(() => textsOf(fields, defaults));
  const [texts, onChange] = useState(initial);
  const [tried, setTried] = useState<ReviewDecision>();
  const read = (decision: ReviewDecision): Reading => {
    if (decision !== 'approved') return readFields(withNoneRequired(fields), texts);
    const { values, faults } = readFields(fields, texts);
    const outside = outOfBounds({ fields }, values).map(({ name, fault }) => [name, `This ${fault}.`] as const);
    return { values, faults: new Map([...outside, ...faults]) };
  };
  const edited = [...texts].flatMap(([name, text]) => (text === initial.get(name) ? [] : `${name}.`));
  return {
    texts,
    onChange,
    faults: tried && read(tried).faults,
    answerFor(decision) {
      setTried(decision);
      const { values, faults } = read(decision);
      if (faults.size > 0) return undefined;
      // What was not touched stays exactly its default.
      const touched = Object.entries(fields).filter(([name]) => edited.some((it) => it.startsWith(`${name}.`)));
      return touched.length > 0 ? { values: answerGiving(Object.fromEntries(touched), values) } : {};
    },
  };
}
