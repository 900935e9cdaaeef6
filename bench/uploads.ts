import { range } from 'es-toolkit';
import type { Bytes } from '../src/helpers/bytes';
import type { ServerInfo } from '../src/share/protocol';
import { fetchShare, findShareServer, uploadShare } from '../src/share/shortLink';
import { serveStudio } from '../test/support/cli';
import { readSample, samplesIn } from '../test/support/samples';
import { timeMs, type Benchmark } from './figure';

const UPLOADS = 50;

/** Real pets are uploaded all at once, and each is fetched back and compared. */
export const uploads: Benchmark = async () => {
  const pets = samplesIn('pets')
    .flatMap(samplesIn)
    .filter((path) => path.endsWith('.webp'))
    .map(readSample);
  const sent = range(UPLOADS).map((at) => pets[at % pets.length]);
  const server = await serveStudio();
  try {
    const info = (await findShareServer(server.address)) as ServerInfo;
    const upload = (pet: Bytes) => uploadShare(server.address, info, pet);
    const inTurnMs = await timeMs(async () => {
      for (const pet of sent) await upload(pet);
    });
    const startedAt = performance.now();
    const receipts = await Promise.all(sent.map((pet) => upload(pet).catch(() => null)));
    const atOnceMs = performance.now() - startedAt;
    let lost = 0;
    for (const [at, receipt] of receipts.entries()) {
      const back = receipt && (await fetchShare(server.address, receipt.payload).catch(() => null));
      if (!back || Buffer.compare(back, sent[at]) !== 0) lost++;
    }
    return [
      { name: `Lost of ${UPLOADS} parallel uploads`, value: lost, most: 0, unit: 'pets' },
      { name: 'Their time', value: atOnceMs / inTurnMs, unit: '× the same in turn' },
    ];
  } finally {
    await server.stop();
  }
};
