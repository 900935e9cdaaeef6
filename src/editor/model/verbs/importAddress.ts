import type { InputFile } from '../../../import/file';
import { inputFilesOf } from '../../../import/parcel';
import { isLinkFragment, parseFragment } from '../../../share/link';
import type { Editor } from '../editor';
import { runImport } from './runImport';

/** Imports a hosted pet, or the pet behind a Petsmith link. It always opens as a pet of its own. */
export function importAddress(editor: Editor, address: string): Promise<void> {
  return runImport(
    editor,
    async ({ signal, jobs }): Promise<InputFile[]> => {
      const url = URL.canParse(address) ? new URL(address) : null;
      const link = url && isLinkFragment(url.hash) ? parseFragment(url.hash) : null;
      if (!link || link.kind === 'hosted')
        return (await import('../../../share/hostedPet')).fetchHostedPet(link?.payload ?? address, signal);
      const { pet } = await (
        await import('../../../share/openLink')
      ).parcelOfLink(link, new URL('.', address).href, signal);
      return inputFilesOf(link.kind === 'contained' ? await jobs.restorePet(pet) : pet);
    },
    { isApart: true },
  );
}

/** Takes up "Open in studio". The fragment is cleared, so that a reload does not import the pet again. */
export function importOwnAddress(editor: Editor): void {
  const { href, hash, pathname, search } = location;
  if (!isLinkFragment(hash)) return;
  history.replaceState(null, '', pathname + search);
  void importAddress(editor, href);
}
