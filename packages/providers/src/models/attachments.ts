import type { ModelMessage } from '@signalbox/engine';
import { decodeText, type FileValue, modelFormOf, sizeInWords } from '@signalbox/graph';
import type { ChatCompletionContentPart } from 'openai/resources/chat/completions';
import { filesOf, type RunFiles } from '../files/run-files.ts';
import { CALL_LIMITS } from '../limits.ts';
import { CallProblem } from '../problem.ts';

/** What each file of a prompt is sent as. The bytes exist only here and in the request. */
export type Attachments = ReadonlyMap<FileValue, ChatCompletionContentPart[]>;

export async function readAttachments(messages: ModelMessage[], context: { files?: RunFiles }): Promise<Attachments> {
  const files = messages.flatMap((message) => (message.role === 'user' && message.files) || []);
  const unfit = files.find(({ type }) => !modelFormOf(type));
  if (unfit) {
    throw new CallProblem(
      `A model can't be shown "${unfit.name}", which is ${unfit.type}. It takes PDF, PNG, JPEG, WebP, GIF and text. ` +
        'For a Word or Excel file, put the result of the Read file tool in the instructions.',
    );
  }
  const attachments = new Map<FileValue, ChatCompletionContentPart[]>();
  let total = 0;
  for (const file of files) {
    const bytes = await filesOf(context).read(file);
    total += bytes.length;
    if (total > CALL_LIMITS.attachedBytes) {
      const limit = sizeInWords(CALL_LIMITS.attachedBytes);
      throw new CallProblem(
        `The files are over the limit of ${limit} for one prompt. Take them singly, in a For each.`,
      );
    }
    attachments.set(file, partsOf(file, bytes));
  }
  return attachments;
}

function partsOf({ name, type }: FileValue, bytes: Uint8Array): ChatCompletionContentPart[] {
  if (bytes.length === 0) throw new CallProblem(`"${name}" is empty, so the model was not asked.`);
  const title = `The file ${JSON.stringify(name)}:`;
  const form = modelFormOf(type);
  if (form === 'text') return [{ type: 'text', text: `${title}\n${textIn(name, bytes)}\n(end of the file)` }];
  const url = `data:${type};base64,${Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64')}`;
  if (form === 'pdf') return [{ type: 'file', file: { filename: name, file_data: url } }];
  // An image's part has no place for its name.
  return [
    { type: 'text', text: title },
    { type: 'image_url', image_url: { url } },
  ];
}

function textIn(name: string, bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch {
    throw new CallProblem(
      `"${name}" is not Unicode text. Read it with the Read file tool, and name its encoding there.`,
    );
  }
}
