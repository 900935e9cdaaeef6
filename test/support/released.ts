// What the releases stored, by paths such as `v1/links.json`. See test/released/README.md.
import { readFileSync } from 'node:fs';
import { sheetSize, type Layout } from '../../src/atlas/grid';
import { baseName } from '../../src/helpers/paths';
import { decodeImage } from '../../src/pixels/codecs';
import { crop, wholeOf } from '../../src/pixels/pixels';
import { unzip } from './files';

export const RELEASED = 'test/released';
export const released = (name: string) => new Uint8Array(readFileSync(`${RELEASED}/${name}`));
export const releasedJson = (name: string) => JSON.parse(new TextDecoder().decode(released(name)));
export const releasedFrames = (pet: string) => decodeImage(released(`${pet}.frames.webp`), pet);
export const releasedSheet = async (pet: string, layout: Layout) =>
  crop(await releasedFrames(pet), wholeOf(sheetSize(layout)));

/** The autosave database, with its binary parts in base64. */
export async function releasedDatabase(release: string) {
  const { 'records.json': records, ...sources } = await unzip(released(`${release}/autosave.zip`));
  const encoded = Object.entries(sources).map(([path, bytes]) => [
    baseName(path),
    Buffer.from(bytes).toString('base64'),
  ]);
  return { ...JSON.parse(new TextDecoder().decode(records)), sources: encoded };
}

/** Writes it as that release did. It uses nothing from outside itself, so that a page can run it too. */
export async function storeReleased({ name = 'petsmith', version, pets, links, sources }): Promise<void> {
  const decode = (text: string) => Uint8ClampedArray.from(atob(text), (letter) => letter.charCodeAt(0));
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = ({ target }) => {
    const database = (target as IDBOpenDBRequest).result;
    const stores = [
      database.createObjectStore('pets', { keyPath: 'key' }),
      database.createObjectStore('sources'),
      database.createObjectStore('links', { keyPath: 'id' }),
    ];
    // However long ago the fixture was made, the pet in its bin has only just gone there.
    for (const { thumbnail, deletedAt, ...pet } of pets)
      stores[0].put({
        ...pet,
        deletedAt: deletedAt && Date.now(),
        thumbnail: { ...thumbnail, data: decode(thumbnail.data) },
      });
    for (const [id, text] of sources) stores[1].put(decode(text).buffer, id);
    for (const link of links) stores[2].put(link);
  };
  await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
  request.result.close();
}
