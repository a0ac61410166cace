import type { StepOf } from '@signalbox/graph';
import { ClipboardPaste } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Button } from '../../../../ui/button.tsx';

const CurlDialog = lazy(async () => ({ default: (await import('./curl-dialog.tsx')).CurlDialog }));

export function PasteCurl({ step }: { step: StepOf<'action'> }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" icon={ClipboardPaste} onClick={() => setOpen(true)}>
        Paste cURL
      </Button>
      <Suspense>{isOpen && <CurlDialog step={step} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
