import { printPath, type Range, type Scope } from '@signalbox/conditions';
import { lazy, type ReactNode, Suspense, useMemo, useRef, useState } from 'react';
import { useSession, useSessionState } from '../../../session/context.ts';
import { useFocusRequest } from '../../../session/focus.ts';
import { useSteadyCallback } from '../../../ui/use-steady-callback.ts';
import { Editable } from '../../flows/editable.tsx';
import { change, type FieldAddress, inside, typeInto, useProblemsAt } from '../../problems/field-address.ts';
import { ProblemList } from '../../problems/problem-list.tsx';
import { useFieldTarget } from '../../step-data/field-target.ts';
import { type Insertion, insertInto } from '../assistance/insertion.ts';
import type { Readable } from '../values/readables.ts';
import { Chips } from './chips.tsx';
import { OperatorList } from './operator-list.tsx';
import { PlainField } from './plain-field.tsx';

const Field = lazy(() =>
  import('../monaco/monaco-field.tsx').then(
    ({ MonacoField }) => ({ default: MonacoField }),
    () => ({ default: PlainField }),
  ),
);

interface ExpressionEditorProps {
  address: FieldAddress;
  expression: string;
  readables: Readable[];
  scope?: Scope;
  /** The verdict, which goes between the field and the chips. */
  children: ReactNode;
}

export function ExpressionEditor({
  address,
  expression,
  readables,
  scope,
  children,
}: ExpressionEditorProps): ReactNode {
  const session = useSession();
  const readOnly = useSessionState((state) => state.readOnly);
  const problems = useProblemsAt(address);
  const text = inside(address, 'expression');
  const end = { start: expression.length, end: expression.length };
  const cursor = useRef<Range>(undefined);
  const [selection, select] = useState<Range>();
  useFocusRequest(address.id, address.place, ({ range }) => select({ ...(range ?? end) }));

  const insert = useSteadyCallback((insertion: Insertion): void => {
    const inserted = insertInto(expression, cursor.current ?? end, insertion);
    change(session, 'Edit a condition', text, inserted.source);
    cursor.current = { start: inserted.cursor, end: inserted.cursor };
    select(cursor.current);
  });
  const target = useFieldTarget(({ path }) => insert({ text: printPath(path) }));
  const operators = useMemo(() => <OperatorList onInsert={insert} />, [insert]);

  return (
    <>
      <div {...target}>
        <Suspense
          fallback={
            <p aria-busy className="control wrap-anywhere min-h-13.5 py-1.5 font-mono text-muted text-xs/5">
              {expression}
            </p>
          }
        >
          <Field
            {...{ readables, problems, scope, readOnly, selection }}
            value={expression}
            onChange={(value) => typeInto(session, 'Edit a condition', text, value)}
            onSelect={(range) => {
              cursor.current = range;
            }}
          />
        </Suspense>
      </div>
      <ProblemList problems={problems} />
      {children}
      <Editable>
        <Chips readables={readables} onInsert={insert} />
        {operators}
      </Editable>
    </>
  );
}
