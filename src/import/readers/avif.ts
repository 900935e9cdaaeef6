import decode, { init } from '@jsquash/avif/decode.js';
import { viewOf } from '../../helpers/bytes';
import { loadedOnce } from '../../pixels/loadedOnce';
import { hasText } from '../../pixels/imageHeader';
import type { Pixels } from '../../pixels/pixels';
import { wasmOptions } from '../../pixels/wasmFiles';
import { checkSize, stillClip, type Reader } from './clip';
import { EDITIONS } from './edition';
import { profileAmong, propertiesOf, readWithMagick } from './heif';

const started = loadedOnce(async () => init(await wasmOptions('avif')));

export const read: Reader = async (bytes, file, edition) => {
  const properties = propertiesOf(bytes);
  for (const { tag, body } of properties)
    if (tag === 'ispe')
      checkSize(file, { width: viewOf(body).getUint32(4), height: viewOf(body).getUint32(8) });

  // The small codec reads one picture, and does not turn it.
  const needsMore =
    hasText(bytes, 8, 'avis') || properties.some(({ tag }) => tag === 'irot' || tag === 'imir');
  if (needsMore && edition >= EDITIONS.managesColourAndPages)
    return readWithMagick('AVIF', bytes, file, edition);

  await started();
  const { width, height, data } = (await decode(bytes.slice().buffer)) as Pixels;
  return { ...stillClip({ width, height, data }), profile: profileAmong(properties) };
};
