import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter, type ZipWriterAddDataOptions } from '@zip.js/zip.js';
import { range } from 'es-toolkit';
import { packTar } from 'modern-tar';
import { crc32, deflateRawSync } from 'node:zlib';
import type { Bytes } from '../../src/helpers/bytes';
import { contentsOf } from '../../src/import/packedFile';
import { filesInZip } from '../../src/import/unzip';
import { decodeImage } from '../../src/pixels/codecs';

/** Contents by path. An object is written as JSON. */
export type Files = Record<string, Uint8Array | string | object>;

export function bytesFor(contents: Files[string]): Bytes {
  if (contents instanceof Uint8Array) return new Uint8Array(contents);
  return new TextEncoder().encode(typeof contents === 'string' ? contents : JSON.stringify(contents));
}

export async function zipOf(files: Files, options: ZipWriterAddDataOptions = {}): Promise<Bytes> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [path, contents] of Object.entries(files))
    await writer.add(path, new Uint8ArrayReader(bytesFor(contents)), options);
  return writer.close();
}

export async function unzip(zip: Uint8Array): Promise<Record<string, Bytes>> {
  const files: Record<string, Bytes> = {};
  for await (const packed of filesInZip(zip, 'a.zip'))
    if (packed.open) files[packed.path] = await contentsOf(packed);
  return files;
}

export async function openPackage(zip: Uint8Array) {
  const files = await unzip(zip);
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

/** A small zip that unpacks to this much, in files of 10 MB. */
export async function heavyZip(megabytes: number): Promise<Bytes> {
  const contents = Buffer.alloc(1e7);
  const [deflated, signature] = [deflateRawSync(contents), crc32(contents)];
  const files = Object.fromEntries(range(megabytes / 10).map((at) => [`${at}.bin`, deflated]));
  return zipOf(files, {
    passThrough: true,
    compressionMethod: 8,
    uncompressedSize: contents.length,
    signature,
  });
}
