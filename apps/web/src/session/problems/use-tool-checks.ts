import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { modelsQuery } from '../../api/models.ts';
import { catalogueQuery } from '../../api/tools.ts';
import { variablesQuery } from '../../api/variables.ts';
import { useSession, useSessionState } from '../context.ts';

/** Checks the open flow's Actions, models and variables against what the server has, and again whenever those change. */
export function useToolChecks(): void {
  const session = useSession();
  const isChecking = useSessionState(({ findProblems }) => findProblems !== undefined);
  const { data: tools } = useQuery({ ...catalogueQuery, enabled: isChecking });
  const providers = useQuery({ ...modelsQuery, enabled: isChecking }).data?.providers;
  const { data: variables } = useQuery({ ...variablesQuery, enabled: isChecking });
  useEffect(() => {
    if (!isChecking || !tools) return;
    // It has loaded by now. Importing it above would put the rules in the first picture's way.
    void import('./find-problems.ts').then(({ problemFinder }) =>
      session.startChecking(
        problemFinder(
          { ...tools, flowId: session.state.flowId },
          providers?.map(({ name }) => name),
          variables?.map(({ name }) => name),
        ),
      ),
    );
  }, [session, isChecking, tools, providers, variables]);
}
