import { isObject, type JsonObject } from '@signalbox/conditions';
import type { ToolTest } from '@signalbox/contracts/tools';
import { isFileRef, valueAt } from '@signalbox/graph';
import { MemoryFiles } from '@signalbox/providers/files/memory-files';
import { excerptOf } from '@signalbox/providers/problem';
import type { Tool } from '@signalbox/providers/tools/tool';

const SHOWN_OF_A_RESULT = 20_000;

/** Calls a tool outside any run, and gives its result as text. Its files last only as long as the call. */
export async function tryTool(tool: Tool, test: ToolTest): Promise<string> {
  const files = new MemoryFiles();
  let args: JsonObject = test.args;
  for (const { argument, base64, ...label } of test.files ?? []) {
    const file = await files.write({ ...label, bytes: Buffer.from(base64, 'base64') });
    const isList = valueAt(tool.inputSchema, ['properties', argument, 'type']) === 'array';
    args = { ...args, [argument]: isList ? [file] : file };
  }
  const result = await tool.call(args, { files });
  const shown = typeof result === 'string' ? result : JSON.stringify(result, null, 2);
  const isTextFile = isObject(result) && isFileRef(result) && result.type.startsWith('text/');
  const content = isTextFile ? `\n\n${new TextDecoder().decode(await files.read(result))}` : '';
  return excerptOf(shown + content, SHOWN_OF_A_RESULT);
}
