import { create } from 'zustand';
import { reloadKnowledge } from '../../api/knowledge.ts';
import { sendFile } from './send-file.ts';

export interface Upload {
  id: number;
  slug: string;
  name: string;
  /** The share that has been sent. Undefined while it waits its turn. */
  sent?: number;
  error?: string;
}

/** Those under way and those refused. They go on when the page is left. */
export const useUploads = create<{ uploads: Upload[] }>(() => ({ uploads: [] }));

let lastId = 0;
let queue = Promise.resolve();

/** One at a time, so that each shows true progress and a refusal holds up no other. */
export function uploadFiles(slug: string, files: Iterable<File>): void {
  for (const file of files) {
    const id = ++lastId;
    const { name } = file;
    useUploads.setState(({ uploads }) => ({
      uploads: [
        ...uploads.filter((each) => !(each.error && each.slug === slug && each.name === name)),
        { id, slug, name },
      ],
    }));
    queue = queue.then(() => upload(id, slug, file));
  }
}

export function dismissUpload(id: number): void {
  useUploads.setState(({ uploads }) => ({ uploads: uploads.filter((each) => each.id !== id) }));
}

async function upload(id: number, slug: string, file: File): Promise<void> {
  const change = (part: Partial<Upload>): void =>
    useUploads.setState(({ uploads }) => ({
      uploads: uploads.map((each) => (each.id === id ? { ...each, ...part } : each)),
    }));
  try {
    change({ sent: 0 });
    await sendFile(slug, file, (sent) => change({ sent }));
    await reloadKnowledge();
    dismissUpload(id);
  } catch (error) {
    change({ error: (error as Error).message });
  }
}
