import { counted } from '@signalbox/conditions';
import type { KnowledgeFile } from '@signalbox/contracts/knowledge';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { reloadKnowledge } from '../../api/knowledge.ts';
import { useHasRole } from '../../api/signed-in.ts';
import { Button } from '../../ui/button.tsx';
import { confirm } from '../../ui/confirm.tsx';

const WHAT_IS_SHOWN =
  'When an answer cites a public file, the chat’s user sees its name, its address and the cited passages.';

function useSetPublic(slug: string, files: KnowledgeFile[]): UseMutationResult<unknown, Error, boolean> {
  const ids = files.map(({ id }) => id);
  return useMutation({
    mutationFn: (isPublic) => api.put('/knowledge/:slug/public', { params: { slug }, body: { ids, isPublic } }),
    onSettled: reloadKnowledge,
  });
}

export function PublicBox({ slug, file }: { slug: string; file: KnowledgeFile }): ReactNode {
  const setting = useSetPublic(slug, [file]);
  if (!useHasRole('admin')) return file.isPublic ? 'Yes' : 'No';
  return (
    <input
      type="checkbox"
      aria-label={`${file.name} is public`}
      className="size-4 align-middle accent-accent"
      checked={setting.isPending ? setting.variables : file.isPublic}
      onChange={({ target }) => setting.isPending || setting.mutate(target.checked)}
    />
  );
}

/** Says what public means, and lets an admin change all of a base's files at once. */
export function PublicFiles({ slug, files }: { slug: string; files: KnowledgeFile[] }): ReactNode {
  const isAdmin = useHasRole('admin');
  const setting = useSetPublic(slug, files);
  const makePublic = async (): Promise<void> => {
    const title = `Make ${counted(files.length, 'file')} public?`;
    if (await confirm({ title, body: WHAT_IS_SHOWN, action: 'Make public' })) setting.mutate(true);
  };
  return (
    <div className="flex flex-wrap items-start gap-2">
      <p className="min-w-48 flex-1 text-muted text-xs">
        {WHAT_IS_SHOWN} Agents answer from the other files too. {!isAdmin && 'Only an admin can make a file public.'}
      </p>
      {isAdmin && files.length > 1 && files.some(({ isPublic }) => !isPublic) && (
        <Button size="sm" onClick={makePublic}>
          Make all public
        </Button>
      )}
      {isAdmin && files.length > 1 && files.some(({ isPublic }) => isPublic) && (
        <Button size="sm" onClick={() => setting.mutate(false)}>
          Make all private
        </Button>
      )}
    </div>
  );
}
