import { CELL } from '../../atlas/grid';
import type { Bytes } from '../../helpers/bytes';
import { encodeAnimatedWebp, encodeGif, type TimedPixels } from '../../pixels/animationEncoders';
import { encodePng } from '../../pixels/codecs';
import { drawOver, fillRect } from '../../pixels/painting';
import { createPixels, type Pixels } from '../../pixels/pixels';
import { ORIGIN } from '../../pixels/similarity';
import { inksFor, paintBackdrop } from './backdrop';
import { drawText } from './lettering';
import { STAGES, type PictureRequest } from './request';
import { compassChart, contactSheet } from './stills';

const CAPTION_HEIGHT = 32;

/** A job: the file of a picture. */
export async function drawPicture(request: PictureRequest): Promise<Bytes> {
  if (request.format === 'png')
    return encodePng((request.subject === 'looks' ? compassChart : contactSheet)(request));
  const frames = framesOfAnimation(request);
  return request.format === 'gif' ? encodeGif(frames) : encodeAnimatedWebp(frames);
}

export function framesOfAnimation(request: PictureRequest): TimedPixels[] {
  const drawn = new Map<string, Pixels>();
  return request.steps.map(({ cell, caption, durationMs }) => {
    const pixels = drawn.get(`${cell} ${caption}`) ?? animationFrame(request, cell, caption);
    drawn.set(`${cell} ${caption}`, pixels);
    return { pixels, durationMs };
  });
}

function animationFrame({ cells, backdrop, size }: PictureRequest, cell: number, caption?: string): Pixels {
  const { zoom, size: given } = STAGES[size];
  const captionHeight = caption ? Math.min(zoom, 2) * CAPTION_HEIGHT : 0;
  const { width, height } = given ?? { width: zoom * CELL.width, height: zoom * CELL.height + captionHeight };
  const [frame, stage] = [createPixels(width, height), { ...ORIGIN, width, height: height - captionHeight }];
  const { paper, text } = inksFor(backdrop);
  paintBackdrop(frame, stage, backdrop);
  if (cells[cell])
    drawOver(frame, cells[cell], (width - cells[cell].width) / 2, (stage.height - cells[cell].height) / 2);
  fillRect(frame, { ...stage, y: stage.height, height: captionHeight }, paper);
  if (caption)
    drawText(
      frame,
      caption,
      { x: width / 2, y: height - 0.34 * captionHeight },
      { size: 0.47 * captionHeight, colour: text, align: 'centre' },
    );
  return frame;
}
