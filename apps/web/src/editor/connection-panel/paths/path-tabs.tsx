import { definitionOf } from '@signalbox/graph';
import { type ReactNode, useState } from 'react';
import { useSessionState } from '../../../session/context.ts';
import { useFocusRequest } from '../../../session/focus.ts';
import { cn } from '../../../ui/cn.ts';
import { Tab, TabList, TabPanel, Tabs } from '../../../ui/tabs.tsx';
import type { Ends } from '../parts/ends.ts';
import { BackwardPath } from './backward-path.tsx';
import { ForwardPath } from './forward-path.tsx';
import { ForwardTransition } from './forward-transition.tsx';

export function PathTabs(ends: Ends): ReactNode {
  const { connection, source } = ends;
  const [tab, setTab] = useState('when');
  useFocusRequest(connection.id, [], ({ place }) => setTab(place?.[0] === 'back' ? 'back' : 'when'));
  const { leaves } = definitionOf(source.step);
  return (
    <Tabs value={tab} onValueChange={setTab} className="-mt-3">
      <TabList className="mb-4">
        <Tab value="when">
          Forward Path <Lamp id={connection.id} side="when" />
        </Tab>
        <Tab value="back">
          Backward Path <Lamp id={connection.id} side="back" isSet={connection.back?.when && !connection.back.never} />
        </Tab>
      </TabList>
      <TabPanel value="when" className="flex flex-col gap-4">
        {leaves === 'exit' || leaves === 'first' ? <ForwardPath {...ends} /> : <ForwardTransition {...ends} />}
      </TabPanel>
      <TabPanel value="back" className="flex flex-col gap-4">
        <BackwardPath {...ends} />
      </TabPanel>
    </Tabs>
  );
}

/** Tells of an error, or a condition, behind a tab that isn't showing. */
function Lamp({ id, side, isSet }: { id: string; side: string; isSet?: boolean }): ReactNode {
  const broken = useSessionState(({ problems }) =>
    problems.some((it) => it.at === id && it.place?.[0] === side && it.severity === 'error'),
  );
  if (!broken && !isSet) return null;
  return (
    <span
      role="img"
      aria-label={broken ? 'has an error' : 'has a condition'}
      className={cn('size-1.5 rounded-full', broken ? 'bg-failed' : 'bg-accent')}
    />
  );
}
