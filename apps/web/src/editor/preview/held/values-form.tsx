import type { JsonObject } from '@signalbox/conditions';
import type { Fields } from '@signalbox/graph';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/button.tsx';
import { type FieldTexts, readFields } from '../forms/field-texts.ts';
import { FieldsForm } from '../forms/fields-form.tsx';

interface ValuesFormProps {
  fields: Fields;
  flat?: boolean;
  action: string;
  onSubmit: (values: JsonObject) => void;
}

export function ValuesForm({ fields, flat, action, onSubmit }: ValuesFormProps): ReactNode {
  const [texts, setTexts] = useState<FieldTexts>(new Map());
  const [checked, setChecked] = useState(false);
  const { values, faults } = readFields(fields, texts, { flat });
  return (
    <form
      className="flex flex-col gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        setChecked(true);
        if (faults.size === 0) onSubmit(values);
      }}
    >
      <FieldsForm fields={fields} texts={texts} faults={checked ? faults : undefined} onChange={setTexts} />
      <Button type="submit" size="sm" variant="primary" className="self-start">
        {action}
      </Button>
    </form>
  );
}
