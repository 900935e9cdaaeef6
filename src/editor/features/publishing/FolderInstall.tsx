import { FolderDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { PackageFiles } from '../../../export/petPackage';
import { msg, Problem, say, t } from '../../../messages';
import { useWork } from '../../parts/useWork';
import { Button } from '../../ui/Button';

declare global {
  interface Window {
    /** Chromium only. */
    showDirectoryPicker?: (options: {
      id: string;
      mode: 'read' | 'readwrite';
    }) => Promise<FileSystemDirectoryHandle>;
  }
}

/** Writes the pet straight into a pets folder, where the browser allows that. */
export function FolderInstall({
  id,
  files,
}: {
  readonly id: string;
  readonly files: PackageFiles;
}): ReactNode {
  const [outcome, setOutcome] = useState<{ pets: FileSystemDirectoryHandle; isWritten: boolean } | null>(
    null,
  );
  const { isBusy, problem, start } = useWork();
  if (!window.showDirectoryPicker) return null;

  async function write(pets: FileSystemDirectoryHandle): Promise<void> {
    const streams: FileSystemWritableFileStream[] = [];
    try {
      const folder = await pets.getDirectoryHandle(id, { create: true });
      for (const [name, bytes] of Object.entries(files)) {
        const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
        streams.unshift(stream);
        await stream.write(bytes);
      }
      // A file is replaced only as its stream closes, so nothing is until all are written. The manifest goes last.
      for (const stream of streams) await stream.close();
    } catch (error) {
      await Promise.allSettled(streams.map((stream) => stream.abort()));
      throw new Problem(msg('system.write', { path: `${pets.name}/${id}`, cause: (error as Error).message }));
    }
    setOutcome({ pets, isWritten: true });
  }
  async function pick(): Promise<void> {
    const pets = await window.showDirectoryPicker?.({ id: 'pets', mode: 'readwrite' }).catch(() => undefined);
    if (!pets) return;
    if (await pets.getDirectoryHandle(id).catch(() => null)) setOutcome({ pets, isWritten: false });
    else await write(pets);
  }
  const slots = { folder: `${outcome?.pets.name}/${id}` };
  return (
    <div className="button-row">
      <Button icon={FolderDown} isDisabled={isBusy} onPress={() => start(pick)}>
        {t('install.pickFolder')}
      </Button>
      <span role="status">
        {problem
          ? say(problem)
          : outcome && t(outcome.isWritten ? 'install.written' : 'install.exists', slots)}
      </span>
      {outcome && !outcome.isWritten && (
        <Button look="small" onPress={() => start(() => write(outcome.pets))}>
          {t('install.replace')}
        </Button>
      )}
    </div>
  );
}
