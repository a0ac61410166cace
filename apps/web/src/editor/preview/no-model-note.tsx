import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { modelsQuery } from '../../api/models.ts';

/** Warns before a real run is started with no model to call. */
export function NoModelNote(): ReactNode {
  if (useQuery(modelsQuery).data?.ready !== false) return null;
  return (
    <p className="text-muted text-xs">
      No model is set up, so steps that need one will fail.{' '}
      <Link to="/models" className="link">
        Set one up
      </Link>
    </p>
  );
}
