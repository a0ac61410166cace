import { counted } from '@signalbox/conditions';
import type { Coverage } from '@signalbox/engine';
import { WandSparkles } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Names } from '../../flow-ui/feed/names.ts';
import { useViewCommands } from '../../flow-ui/runs/view-commands.ts';
import { type Light, useLighting } from '../../flow-ui/scene/lighting.ts';
import { useSession, useSessionState, useSessionStore } from '../../session/context.ts';
import { goTo } from '../../session/focus.ts';
import { panesStore } from '../../session/panes.ts';
import { Button } from '../../ui/button.tsx';
import { Progress } from '../../ui/progress.tsx';
import { GenerateDialog } from './generate-dialog.tsx';

const UNTESTED: Light = { tone: 'warning', badge: 'No test', hint: 'No test takes this connection' };

/** The connections that no test takes: here, and on the canvas while the tab is open. */
export function CoverageColumn({ coverage, names }: { coverage: Coverage; names: Names }): ReactNode {
  const session = useSession();
  const impossible = useSessionState((state) => state.proofs?.impossible);
  const missing = useMemo(() => {
    const excused = new Set(impossible);
    return coverage.missing.filter((id) => !excused.has(id));
  }, [coverage, impossible]);
  const { covered } = coverage;
  const total = covered + missing.length;
  const excused = coverage.total - total;
  const open = useSessionStore(panesStore, (panes) => panes.dock === 'tests');
  const [generating, setGenerating] = useState(false);
  useViewCommands('tests', [
    { id: 'generate', label: 'Generate tests', offered: missing.length > 0, run: () => setGenerating(true) },
  ]);
  useLighting(
    useMemo(() => (open ? { lights: new Map(missing.map((id) => [id, UNTESTED])) } : undefined), [open, missing]),
  );
  return (
    <section aria-label="Coverage" className="flex w-72 shrink-0 flex-col border-r">
      <div className="flex flex-col gap-2 p-3 pb-2">
        <p className="font-medium">
          {total === 0 ? 'No connections to cover' : `Tests take ${covered} of ${counted(total, 'connection')}`}
        </p>
        <Progress label="Connections that tests take" value={covered} max={total} />
        {excused > 0 && <p className="text-faint text-xs">Not counted: {excused} that no run can take.</p>}
        {missing.length > 0 && <h2 className="mt-1 text-faint text-xs">No test takes</h2>}
      </div>
      <ul className="min-h-0 flex-1 overflow-y-auto px-1.5 pb-1">
        {missing.map((id) => (
          <li key={id}>
            <button
              type="button"
              className="block w-full truncate rounded-md px-1.5 py-0.5 text-left text-muted -outline-offset-2 hover:bg-hover hover:text-ink"
              onClick={() => goTo(session, { at: id })}
            >
              {names.of(id)}
            </button>
          </li>
        ))}
      </ul>
      <div className="flex border-t px-3 py-2">
        <Button
          size="sm"
          icon={WandSparkles}
          disabled={missing.length === 0}
          className="flex-1"
          onClick={() => setGenerating(true)}
        >
          Generate tests
        </Button>
      </div>
      {generating && <GenerateDialog names={names} onClose={() => setGenerating(false)} />}
    </section>
  );
}
