import { ShieldPlus } from 'lucide-react';
import { useMemo } from 'react';
import { useSession } from '../../session/context.ts';
import { useCommands } from '../../ui/commands/commands.ts';
import { mayEdit, selectedConnection, selectedNode } from '../editing/selected.ts';
import { beginGuarantee } from './edits.ts';

/** Offers a new guarantee in the palette and in a step's menu. It draws nothing. */
export function GuaranteeCommands(): null {
  const session = useSession();
  useCommands(
    useMemo(
      () => [
        {
          id: 'add-guarantee',
          group: 'Guarantees',
          icon: ShieldPlus,
          label: 'Add a guarantee',
          keywords: ['prove', 'never', 'always', 'only after'],
          enabled: () => mayEdit(session) && session.state.flow.steps.length > 0 && !selectedConnection(session),
          run: () => beginGuarantee(session, selectedNode(session)),
        },
      ],
      [session],
    ),
  );
  return null;
}
