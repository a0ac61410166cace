import type { ToolTest } from '@signalbox/contracts/tools';

/** The files that were chosen for a test, by argument. They go with the request, and are stored nowhere. */
export function testFilesOf(form: Record<string, string | File>): Promise<NonNullable<ToolTest['files']>> {
  return Promise.all(
    Object.entries(form).flatMap(([argument, file]) =>
      file instanceof File && file.name
        ? base64Of(file).then((base64) => ({ argument, name: file.name, type: file.type, base64 }))
        : [],
    ),
  );
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:(.*base64,)?/, ''));
    reader.onerror = () => reject(new Error(`${file.name} could not be opened.`));
    reader.readAsDataURL(file);
  });
}
