import { backUp, resetPassword, resetTwoStep, restore } from '@signalbox/api';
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
  const { password, needsCode } = await explained(resetPassword(process.env, email));
  console.log(`The new password of ${email} is: ${password}`);
  if (needsCode) console.log('Signing in still asks for a code. `signalbox reset-two-step` turns that off.');
}

export async function resetTwoStepCommand(email: string): Promise<void> {
  const wasOn = await explained(resetTwoStep(process.env, email));
  console.log(`Two-step sign-in ${wasOn ? 'is now' : 'was already'} off for ${email}.`);
}
