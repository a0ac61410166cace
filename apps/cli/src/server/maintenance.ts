import { backUp, resetPassword, restore } from '@signalbox/api';
import { explained } from './explained.ts';

const KEEP_THE_SECRET =
  'Stored secrets open only with the same SIGNALBOX_SECRET, or the same secret.key in the data folder.';

export async function backupCommand(file: string): Promise<void> {
  await explained(backUp(process.env, file));
  console.log(`Wrote ${file}. ${KEEP_THE_SECRET} That is not in the backup, so keep it too.`);
}

export async function restoreCommand(file: string): Promise<void> {
  await explained(restore(process.env, file));
  console.log(`Restored ${file}. ${KEEP_THE_SECRET}`);
}

export async function resetPasswordCommand(email: string): Promise<void> {
  console.log(`The new password of ${email} is: ${await explained(resetPassword(process.env, email))}`);
}
