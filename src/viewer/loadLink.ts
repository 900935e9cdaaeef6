import { loadKernels } from '../browser/loadKernels';
import { zipFiles } from '../export/zip';
import { filesOfPet } from '../import/parcel';
import type { Link } from '../share/link';
import { parcelOfLink } from '../share/openLink';
import { stampsOfSheet } from './stampsOfSheet';
import { showingOfParcel, type Showing } from './viewedPet';

export async function loadLink(link: Link, site: string): Promise<Showing> {
  const errorCount = link.errorCount ?? 0;
  if (link.kind === 'hosted') return (await import('./loadHosted')).loadHosted(link.payload, errorCount);

  const parcel = await parcelOfLink(link, site);
  const showing = await showingOfParcel(parcel, errorCount);
  if (link.kind === 'short') return { ...showing, stampOf: stampsOfSheet(parcel.pet.sheet) };
  return {
    ...showing,
    zipName: `${showing.details.id}-reduced.zip`,
    makeZip: async () => {
      const [{ restorePet }] = await Promise.all([import('../share/reducedCopy'), loadKernels()]);
      return zipFiles(filesOfPet(await restorePet({ ...parcel.pet, additions: undefined })));
    },
  };
}
