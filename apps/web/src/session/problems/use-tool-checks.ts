import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { catalogueQuery } from '../../api/tools.ts';
import { useEditor } from '../store.ts';

/** Checks the open flow's Actions against the server's tools, and again whenever those change. */
export function useToolChecks(): void {
  const isChecking = useEditor(({ findProblems }) => findProblems !== undefined);
  const { data: tools } = useQuery({ ...catalogueQuery, enabled: isChecking });
  useEffect(() => {
    if (!isChecking || !tools) return;
    // It has loaded by now. Importing it above would put the rules in the first picture's way.
    void import('./find-problems.ts').then(({ problemFinder }) =>
      useEditor.getState().startChecking(problemFinder(tools)),
    );
  }, [isChecking, tools]);
}
