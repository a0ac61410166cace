import { useInfiniteQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { evaluationsQuery } from '../../api/evaluations.ts';
import { buttonClass } from '../../ui/button.tsx';
import { RelativeTime } from '../../ui/relative-time.tsx';
import { Section } from '../../ui/section.tsx';
import { scoresText } from '../evaluations/words.ts';

export function EvaluationSection({ flowId, version }: { flowId: string; version: number }): ReactNode {
  const finished = useInfiniteQuery(evaluationsQuery(flowId)).data?.filter(({ status }) => status === 'finished');
  const shown = finished?.find(({ variants }) => variants.some((it) => it.version === version)) ?? finished?.[0];
  const evaluate = (
    <Link
      to="/flows/$flowId/evaluations"
      params={{ flowId }}
      search={{ version }}
      className={buttonClass({ size: 'sm' })}
    >
      Evaluate
    </Link>
  );
  return (
    <Section title="Evaluation" actions={evaluate}>
      {shown ? (
        <p className="wrap-anywhere text-muted">
          <Link
            to="/flows/$flowId/evaluations/$evaluationId"
            params={{ flowId, evaluationId: shown.id }}
            className="link"
          >
            {shown.dataSet.name}
          </Link>
          , <RelativeTime time={shown.createdAt} />. {scoresText(shown)}
        </p>
      ) : (
        <p className="text-muted">
          Tests pass whatever a prompt says. To judge one, run it on examples with real models.
        </p>
      )}
    </Section>
  );
}
