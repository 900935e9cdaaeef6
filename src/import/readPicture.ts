import { cutArt } from '../atlas/drawing';
import type { SourceId } from '../atlas/project';
import type { Figure } from '../cutout/figure';
import { decodeImage } from '../pixels/codecs';
import { hashOf } from '../pixels/hash';
import { pixelArtBlock } from '../pixels/pixelArt';
import { boundsOf, VISIBLE_ALPHA, type Bytes, type Pixels, type Size } from '../pixels/pixels';

export interface PictureReading extends Size {
  readonly id: SourceId;
  /** Null when the picture is wholly clear. */
  readonly found: { readonly figure: Figure; readonly pixels: Pixels } | null;
}

/** A job: decodes one loose frame and measures its art. */
export async function readPicture(bytes: Bytes, name: string): Promise<PictureReading> {
  const [id, picture] = await Promise.all([hashOf(bytes), decodeImage(bytes, name)]);
  const canvas = { width: picture.width, height: picture.height };
  const crop = boundsOf(picture);
  if (!crop) return { id, ...canvas, found: null };

  const art = { source: id, crop };
  const pixels = cutArt(picture, art);
  const box = boundsOf(picture, VISIBLE_ALPHA, crop) ?? crop;
  return {
    id,
    ...canvas,
    found: { figure: { name, art, canvas, box, block: pixelArtBlock(pixels) }, pixels },
  };
}
