import type { Version } from '@signalbox/contracts/flows';
import { type Behaviour, type Difference, distinctDifferences, isNewlyApproved } from '@signalbox/lint/behaviour';
import { useQuery } from '@tanstack/react-query';
import { FlaskConical, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useHasRole } from '../../api/signed-in.ts';
import { behaviourOf } from '../../editor/tests/checker.ts';
import { keepTests } from '../../editor/tests/keep-test.ts';
import type { Names } from '../../flow-ui/feed/names.ts';
import { useSession } from '../../session/context.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Section } from '../../ui/section.tsx';
import { Loaded } from '../../ui/states.tsx';
import { toastError } from '../../ui/toast.ts';
import { AllClear } from './all-clear.tsx';
import { Side } from './side-by-side.tsx';

const SHOWN_AT_FIRST = 5;
const DOUBTS_SHOWN = 5;

interface Versions {
  live: Version;
  next: Version;
}

interface ReportProps extends Versions {
  names: Names;
  onSelect: (id: string) => void;
}

/** What the change does to any run, and not only to those that there were. */
export function BehaviourSection({ flowId, ...props }: { flowId: string } & ReportProps): ReactNode {
  const { live, next } = props;
  const compared = useQuery({
    queryKey: ['behaviour', flowId, live.number, next.number],
    queryFn: () => behaviourOf(live.document, next.document),
    staleTime: Number.POSITIVE_INFINITY,
    // The called flows may be others by the next visit.
    gcTime: 0,
  });
  return (
    <Section title="Behaviour" description="What the change does to any run">
      <Loaded query={compared}>{(behaviour) => <Report behaviour={behaviour} {...props} />}</Loaded>
    </Section>
  );
}

function Report({ behaviour, names, onSelect, ...versions }: { behaviour: Behaviour } & ReportProps): ReactNode {
  const [played, play] = useState<Difference>();
  const [showsAll, setShowsAll] = useState(false);
  if (behaviour.same) return <AllClear>Proved: every run takes the same path.</AllClear>;
  const differences = distinctDifferences(behaviour);
  const shown = showsAll ? differences : differences.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      {shown.length > 0 && (
        <ul aria-label="Runs that go differently" className="flex flex-col gap-2">
          {shown.map((difference) => {
            const { at, text, reason } = difference;
            return (
              <li key={text} className="flex flex-col items-start gap-1 rounded-lg border px-3 py-2">
                {isNewlyApproved(difference) && <Badge tone="undecided">Newly approved</Badge>}
                <p className="wrap-anywhere font-medium">{text}</p>
                {reason && <p className="wrap-anywhere text-muted">{reason}</p>}
                <div className="flex max-w-full items-center gap-1.5">
                  <Button size="sm" icon={Play} onClick={() => play(difference)}>
                    Play
                  </Button>
                  <KeepButton difference={difference} />
                  <button
                    type="button"
                    className="link ml-1.5 truncate text-xs"
                    onClick={() => onSelect(names.placeOf(at) ?? at)}
                  >
                    At {names.of(at)}
                  </button>
                </div>
              </li>
            );
          })}
        </ul>
      )}
      {shown.length < differences.length && (
        <Button size="sm" variant="ghost" className="self-start" onClick={() => setShowsAll(true)}>
          Show all {differences.length}
        </Button>
      )}
      <Doubts behaviour={behaviour} />
      {played && <PlayedOnBoth difference={played} onClose={() => play(undefined)} {...versions} />}
    </>
  );
}

function Doubts({ behaviour: { same, doubts } }: { behaviour: Behaviour }): ReactNode {
  if (doubts.length === 0) return null;
  return (
    <Callout title={same === null ? 'No run was found that differs, but that is not proved' : 'Left open'}>
      <ul>
        {doubts.slice(0, DOUBTS_SHOWN).map(({ text }) => (
          <li key={text}>{text}</li>
        ))}
        {doubts.length > DOUBTS_SHOWN && <li>And {doubts.length - DOUBTS_SHOWN} more.</li>}
      </ul>
    </Callout>
  );
}

/** The test goes into the draft, and expects what the new version does. */
function KeepButton({ difference: { text, witness, after } }: { difference: Difference }): ReactNode {
  const session = useSession();
  if (!useHasRole('developer')) return null;
  const name = text.replace(/\.$/, '');
  const keep = (): Promise<unknown> =>
    import('@signalbox/engine')
      .then(({ expectationOf }) => keepTests(session, [{ name, ...witness, expect: expectationOf(after.events) }]))
      .catch(toastError);
  return (
    <Button size="sm" icon={FlaskConical} onClick={keep}>
      Keep as test
    </Button>
  );
}

function PlayedOnBoth({
  difference,
  live,
  next,
  onClose,
}: { difference: Difference; onClose: () => void } & Versions): ReactNode {
  const { at, text, reason, before, after } = difference;
  const sideOf = ({ number, document }: Version, { events }: Difference['before']) => ({
    version: number,
    flow: document,
    events,
  });
  return (
    <Dialog
      title={text}
      description={reason ?? 'Both versions get the same input and the same replies. Nothing is called.'}
      size="xl"
      onClose={onClose}
      footer={<KeepButton difference={difference} />}
      className="h-[70vh] flex-row gap-3 pb-3"
    >
      <Side title="As it runs on the live version" side={sideOf(live, before)} at={at} />
      <Side title="As it would run" side={sideOf(next, after)} at={at} />
    </Dialog>
  );
}
