import { bytesOf } from '../../helpers/bytes';
import type { InputFile } from '../../import/file';
import { isLinkFragment, parseFragment } from '../../share/link';
import { runImport } from './runImport';

/** Imports a hosted pet, or the pet behind a Petsmith link. It always opens as a pet of its own. */
export function importAddress(address: string): Promise<void> {
  return runImport(
    async ({ signal, jobs }): Promise<InputFile[]> => {
      const url = URL.canParse(address) ? new URL(address) : null;
      if (!url || !isLinkFragment(url.hash))
        return (await import('../../share/hostedPet')).fetchHostedPet(address, signal);
      const link = parseFragment(url.hash);
      const files = await (
        await import('../../share/openLink')
      ).filesOfLink(link, new URL('.', url).href, signal);
      if (link.kind !== 'contained') return files;
      return [{ ...files[0], blob: new Blob([await jobs.restorePackage(await bytesOf(files[0].blob))]) }];
    },
    { isApart: true },
  );
}

/** Takes up "Open in studio". The fragment is cleared, so that a reload does not import the pet again. */
export function importOwnAddress(): void {
  const { href, hash, pathname, search } = location;
  if (!isLinkFragment(hash)) return;
  history.replaceState(null, '', pathname + search);
  void importAddress(href);
}
