import { type Json, sameContent } from '@signalbox/conditions';
import type { Review } from '@signalbox/contracts/reviews';
import { valueAt } from '@signalbox/graph';
import type { ReactNode } from 'react';
import { FieldsForm } from '../../editor/preview/forms/fields-form.tsx';
import type { ReviewFieldsState } from '../../editor/preview/forms/use-review-fields.ts';
import { summaryOf } from '../../flow-ui/values/value-text.ts';
import { ValueViewer } from '../../flow-ui/values/value-viewer.tsx';
import { Section } from '../../ui/section.tsx';

const SUMMARY_ROOM = 200;

/** The fields to fill in while the review waits, and afterwards what they held. */
export function ReviewFields({ review, form }: { review: Review; form: ReviewFieldsState }): ReactNode {
  const { status, fields, defaults, values } = review;
  if (Object.keys(fields).length === 0) return null;
  if (status === 'pending') {
    return (
      <Section title="Fill in or correct" className="max-w-md gap-3">
        <FieldsForm fields={fields} texts={form.texts} faults={form.faults} onChange={form.onChange} />
      </Section>
    );
  }
  const shown = values ?? defaults;
  const corrections = Object.keys(fields).flatMap((name) => {
    const [before, after] = [defaults, shown].map((held) => valueAt(held, name.split('.')) as Json | undefined);
    return before === undefined || sameContent(before, after) ? [] : `${name} was ${summaryOf(before, SUMMARY_ROOM)}`;
  });
  return (
    <Section title="Values" className="gap-2">
      <ValueViewer whole label="Values" value={shown} />
      {corrections.length > 0 && (
        <p className="wrap-anywhere text-muted text-xs">Corrected: {corrections.join('; ')}.</p>
      )}
    </Section>
  );
}
