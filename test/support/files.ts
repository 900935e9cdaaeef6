import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter, type ZipWriterAddDataOptions } from '@zip.js/zip.js';
import { packTar } from 'modern-tar';
import { bytesOf, type Bytes } from '../../src/helpers/bytes';
import { unzip } from '../../src/import/unzip';
import { decodeImage } from '../../src/pixels/codecs';

/** Contents by path. An object is written as JSON. */
export type Files = Record<string, Uint8Array | string | object>;

export function bytesFor(contents: Files[string]): Bytes {
  if (contents instanceof Uint8Array) return new Uint8Array(contents);
  return new TextEncoder().encode(typeof contents === 'string' ? contents : JSON.stringify(contents));
}

export async function zipOf(files: Files, options: ZipWriterAddDataOptions = {}): Promise<Bytes> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, contents] of Object.entries(files))
    await writer.add(path, new Uint8ArrayReader(bytesFor(contents)));
  return writer.close();
}

export async function openPackage(zip: Uint8Array) {
  const entries = await unzip(zip, 'package.zip');
  const files = Object.fromEntries(
    await Promise.all(entries.map(async ({ path, blob }) => [path, await bytesOf(blob)])),
  );
  return {
    names: Object.keys(files),
    manifest: JSON.parse(new TextDecoder().decode(files['pet.json'])),
    sheet: await decodeImage(files['spritesheet.webp'], 'spritesheet.webp'),
  };
}

export function tarOf(files: Files): Promise<Uint8Array> {
  const entries = Object.entries(files).map(([name, contents]) => ({ name, body: bytesFor(contents) }));
  return packTar(entries.map(({ name, body }) => ({ header: { name, size: body.length }, body })));
}
