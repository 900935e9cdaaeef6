import decode, { init } from '@jsquash/avif/decode.js';
import { viewOf, type Bytes } from '../../helpers/bytes';
import { hasText } from '../../pixels/imageHeader';
import { loadedOnce } from '../../pixels/loadedOnce';
import type { Pixels } from '../../pixels/pixels';
import { noteCoded } from '../../pixels/swelling';
import { wasmOptions } from '../../pixels/wasmFiles';
import { checkSize, stillClip, type Reader } from './clip';
import { profileAmong, propertiesOf, readWithMagick } from './heif';

const started = loadedOnce(async () => init(await wasmOptions('avif')));

/** The small codec reads one picture, and does not turn it. */
export const readUnturned: Reader = async (bytes, file) => {
  const properties = propertiesOf(bytes);
  checkSizes(bytes, file);
  await started();
  const { width, height, data } = (await decode(bytes.slice().buffer)) as Pixels;
  noteCoded({ width, height });
  return { ...stillClip({ width, height, data }), profile: profileAmong(properties) };
};

function checkSizes(bytes: Bytes, file: string): void {
  for (const { tag, body } of propertiesOf(bytes))
    if (tag === 'ispe')
      checkSize(file, { width: viewOf(body).getUint32(4), height: viewOf(body).getUint32(8) });
}

export const read: Reader = (bytes, file) => {
  checkSizes(bytes, file);
  const needsMore =
    hasText(bytes, 8, 'avis') || propertiesOf(bytes).some(({ tag }) => tag === 'irot' || tag === 'imir');
  return needsMore ? readWithMagick('AVIF', bytes, file) : readUnturned(bytes, file);
};
