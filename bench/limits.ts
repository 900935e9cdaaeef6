// The peak memory of refusing what is too large, and of the share server under load.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { range } from 'es-toolkit';
import { packTar } from 'modern-tar';
import { SHARES_PATH, type Receipt } from '../src/share/protocol';
import { peakMbIn, runMeasured, scratchFolder, serveStudio } from '../test/support/cli';
import { heavyZip, tarOf, zipOf, type Files } from '../test/support/files';
import type { Benchmark, Figure } from './figure';

const zeros = (megabytes: number): Uint8Array => new Uint8Array(megabytes * 1e6);
const copiesOf = (count: number, file: Uint8Array): Files =>
  Object.fromEntries(range(count).map((at) => [`${at}`, file]));

async function refusing(name: string, files: Files): Promise<Figure> {
  const folder = scratchFolder(files);
  const { code, err, peakMb } = await runMeasured('build', folder, '--out', join(folder, 'pet.zip'));
  if (code !== 2 || !err.includes('unpacks to more')) throw new Error(`${name} was not refused: ${err}`);
  return { name: `Refusing ${name}`, value: peakMb, most: 600, unit: 'MB' };
}

export const archives: Benchmark = async () => {
  const stored = await zipOf({ inner: await zipOf({ zeros: zeros(190) }, { level: 0 }) }, { level: 0 });
  const tarPart = gzipSync((await tarOf({ zeros: zeros(150) })).subarray(0, -1024));
  const heavy = await heavyZip(900);
  const linked = await packTar([
    { header: { name: 'a.zip', size: heavy.length }, body: heavy },
    { header: { name: 'b.zip', size: 0, type: 'link', linkname: 'a.zip' } },
  ]);
  return [
    await refusing('a tar with a hard link to a zip', { 'a.tar': linked }),
    await refusing('a zip of zips', { 'a.zip': await zipOf(copiesOf(3, heavy)) }),
    await refusing('zips side by side', copiesOf(3, heavy)),
    await refusing('large zips, three deep', { 'a.zip': await zipOf(copiesOf(3, stored)) }),
    await refusing('a tar.gz', { 'a.tgz': Buffer.concat(Array<Buffer>(8).fill(tarPart)) }),
  ];
};

async function serving(count: number, quotaMb: number): Promise<Figure[]> {
  const server = await serveStudio(['--quota-mb', `${quotaMb}`, '--uploads-per-hour', `${count}`]);
  const [address, body] = [server.address + SHARES_PATH, new Blob([zeros(24) as BlobPart])];
  const roundTrip = async (): Promise<boolean> => {
    const answer = await fetch(address, {
      method: 'POST',
      body,
      headers: { 'Content-Type': 'application/octet-stream' },
    });
    if (answer.status === 507) return true;
    const back = await fetch(`${address}/${((await answer.json()) as Receipt).id}`);
    return (await back.blob()).size === body.size;
  };
  try {
    const outcomes = await Promise.all(range(count).map(() => roundTrip().catch(() => false)));
    const peakMb = peakMbIn(readFileSync(`/proc/${server.pid}/status`, 'utf8'));
    const load = `${count} parallel uploads of 24 MB, with room for ${Math.min(count, Math.floor(quotaMb / 24))}`;
    return [
      { name: `The server, after ${load}`, value: peakMb, most: 400, unit: 'MB' },
      {
        name: 'Neither stored nor refused as full',
        value: outcomes.filter((isSound) => !isSound).length,
        most: 0,
        unit: 'uploads',
      },
    ];
  } finally {
    await server.stop();
  }
}

export const server: Benchmark = async () => [
  ...(await serving(30, 2000)),
  ...(await serving(30, 50)),
  ...(await serving(200, 2000)),
];
