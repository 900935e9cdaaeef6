// Watches a linked file or folder, and brings each save into its pet.
import { rowName } from '../../../atlas/rows';
import { readSaved, type Reading } from '../../../core/readSaved';
import type { InputFile } from '../../../import/file';
import { msg, shortList } from '../../../messages';
import type { Editor } from '../../model/editor';
import { readInStudio, receiveDrop } from '../../model/verbs/receiveDrop';
import type { Landed } from '../../model/verbs/reportImport';
import { unlink, useLinks, type LinkedFile } from './linkStore';

/** Not every Chromium has FileSystemObserver, and a look at a few files costs little. */
const POLL_MS = 700;

type OnDisk = InputFile & { readonly blob: File };

async function filesUnder(handle: FileSystemHandle, path = handle.name): Promise<OnDisk[]> {
  if (handle.kind === 'file') return [{ path, blob: await (handle as FileSystemFileHandle).getFile() }];
  const files: OnDisk[] = [];
  for await (const inside of (handle as FileSystemDirectoryHandle).values())
    if (!inside.name.startsWith('.')) files.push(...(await filesUnder(inside, `${path}/${inside.name}`)));
  return files;
}

const stampOf = (files: readonly OnDisk[]): string =>
  files
    .map(({ path, blob }) => `${path} ${blob.lastModified} ${blob.size}`)
    .sort()
    .join();

/** Imports it, and then reads it again whenever it is saved, for as long as its pet is open. */
export async function link(editor: Editor, handle: FileSystemHandle): Promise<void> {
  const files = await filesUnder(handle);
  let landed: Landed | undefined;
  await editor.tasks.run(msg('task.importing'), msg('notice.importFailed'), async (tools) => {
    landed = (await receiveDrop(editor, files, { isArt: true }, tools)) ?? undefined;
  });
  if (!landed || !editor.session.pet) return;
  const linked = { petKey: editor.session.pet.key, handle };
  for (const other of useLinks.getState())
    if (other.petKey === linked.petKey && (await other.handle.isSameEntry(handle))) unlink(other);
  useLinks.setState((links) => [...links, linked], true);
  void watch(editor, linked, landed, stampOf(files));
}

async function watch(editor: Editor, linked: LinkedFile, first: Reading, firstStamp: string): Promise<void> {
  const readings = [first];
  let [readStamp, seenStamp] = [firstStamp, firstStamp];
  const isOpen = (): boolean => editor.session.pet?.key === linked.petKey;
  while (useLinks.getState().includes(linked)) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    // Many programs save by replacing the file, so for a moment it may be missing or half written.
    const files = isOpen() ? await filesUnder(linked.handle).catch(() => undefined) : undefined;
    const stamp = files && stampOf(files);
    const isSettled = stamp === seenStamp;
    seenStamp = stamp ?? '';
    if (!files || !isSettled || seenStamp === readStamp || !useLinks.getState().includes(linked)) continue;
    await editor.tasks.run(
      msg('task.importing'),
      msg('linked.failed', { name: linked.handle.name }),
      async (tools) => {
        if (!isOpen()) return;
        readStamp = seenStamp;
        const arrival = await readInStudio(editor, files, tools);
        if (!isOpen()) return;
        const done = await editor.commitWorkedOut(msg('linked.edit'), (project) =>
          readSaved(project, readings, arrival, tools),
        );
        if (!done) return;
        readings.push(done.reading);
        const { name } = linked.handle;
        const title =
          done.rows.length > 0
            ? msg('linked.read', {
                name,
                rows: shortList(
                  done.rows.map((row) => rowName(editor.project, row)),
                  2,
                ),
              })
            : msg('linked.same', { name });
        const unreadCount = arrival.kind === 'art' ? arrival.unreadable.length : 0;
        editor.notices.show({
          kind: 'report',
          title: unreadCount > 0 ? msg('notice.withUnread', { summary: title, count: unreadCount }) : title,
          lines: done.notes,
          isSummary: true,
          isWarning: unreadCount > 0,
          isAboutPet: true,
        });
      },
    );
  }
}
