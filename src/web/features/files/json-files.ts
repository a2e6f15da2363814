import { MAX_FILE_BYTES, parseFile } from '../../../files/json.ts';
import { offerDownload } from './in-app.tsx';

/** The limit of a profile's file, and of a file of replays. A server keeps up to 48 MiB of one player's results. */
export const MAX_ARCHIVE_BYTES = 64 * 1024 * 1024;

export const downloadJson = (fileName: string, value: unknown): void =>
  downloadText(fileName, `${JSON.stringify(value, null, 2)}\n`);

export function downloadText(fileName: string, text: string, type = 'application/json'): void {
  offerDownload(text, () => {
    const href = URL.createObjectURL(new Blob([text], { type }));
    Object.assign(document.createElement('a'), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

/** The JSON in a file. Rejects with an `InputError`. */
export async function readJsonFile(file: Blob, maxBytes = MAX_FILE_BYTES): Promise<unknown> {
  // One byte past the limit is enough to be refused, so a huge file is never read whole.
  return parseFile(new Uint8Array(await file.slice(0, maxBytes + 1).arrayBuffer()), maxBytes);
}
