import { present } from '../../helpers/lists';
import type { InputFile } from '../../import/file';

export function pickedFiles(files: Iterable<File>): InputFile[] {
  return [...files].map((file) => ({ path: file.webkitRelativePath || file.name, blob: file }));
}

/** The files of a drop or paste, folders included. Call it during the event: the browser empties the transfer after. */
export async function transferredFiles(transfer: DataTransfer): Promise<InputFile[]> {
  const reads = [...transfer.items]
    .filter((item) => item.kind === 'file')
    .map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory
        ? filesUnder(entry)
        : Promise.resolve(pickedFiles(present([item.getAsFile()])));
    });
  return (await Promise.all(reads)).flat();
}

async function filesUnder(entry: FileSystemEntry): Promise<InputFile[]> {
  if (entry.isFile) {
    const blob = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath, blob }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const files: InputFile[] = [];
  // A folder is listed a hundred entries at a time.
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    files.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
  return files;
}
