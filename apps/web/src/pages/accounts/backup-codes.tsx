import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { copyText } from '../../ui/copy-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { download } from '../../ui/download.ts';

export function BackupCodes({ codes, onClose }: { codes: string[]; onClose: () => void }): ReactNode {
  const text = `${codes.join('\n')}\n`;
  return (
    <Dialog
      title="Save your backup codes"
      description="Two-step sign-in is on. Without your phone, each of these signs you in once. They are not shown again."
      insistent
      onClose={onClose}
      footer={
        <>
          <Button icon={Copy} onClick={() => copyText(text)}>
            Copy
          </Button>
          <Button icon={Download} onClick={() => download('signalbox-backup-codes.txt', text)}>
            Download
          </Button>
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </>
      }
    >
      <ul
        aria-label="Backup codes"
        className="grid gap-1.5 rounded-md border bg-sunken p-3 text-center font-mono text-xs sm:grid-cols-2"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
    </Dialog>
  );
}
