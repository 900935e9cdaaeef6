import { CELL } from '../../atlas/grid';
import type { Bytes } from '../../helpers/bytes';
import { encodeAnimatedWebp, encodeGif, type TimedPixels } from '../../pixels/animationEncoders';
import { encodePng } from '../../pixels/codecs';
import { drawOver, fillRect } from '../../pixels/painting';
import { createPixels, wholeOf, type Pixels } from '../../pixels/pixels';
import { inksFor, paintBackdrop } from './backdrop';
import { drawText } from './lettering';
import type { PictureRequest } from './request';
import { compassChart, contactSheet } from './stills';

const CAPTION_HEIGHT = 32;

/** A job: the file of a picture. */
export async function drawPicture(request: PictureRequest): Promise<Bytes> {
  if (request.format === 'png')
    return encodePng((request.subject === 'looks' ? compassChart : contactSheet)(request));
  const drawn = new Map<string, Pixels>();
  const frames = request.steps.map(({ cell, caption, durationMs }): TimedPixels => {
    const pixels = drawn.get(`${cell} ${caption}`) ?? animationFrame(request, cell, caption);
    drawn.set(`${cell} ${caption}`, pixels);
    return { pixels, durationMs };
  });
  return request.format === 'gif' ? encodeGif(frames) : encodeAnimatedWebp(frames);
}

function animationFrame({ cells, backdrop }: PictureRequest, cell: number, caption?: string): Pixels {
  const frame = createPixels(CELL.width, CELL.height + (caption ? CAPTION_HEIGHT : 0));
  const { paper, text } = inksFor(backdrop);
  fillRect(frame, wholeOf(frame), paper);
  paintBackdrop(frame, CELL, backdrop);
  if (cells[cell]) drawOver(frame, cells[cell], 0, 0);
  if (caption)
    drawText(
      frame,
      caption,
      { x: CELL.width / 2, y: frame.height - 11 },
      { size: 15, colour: text, align: 'centre' },
    );
  return frame;
}
