import { msg, Problem } from '../../messages';
import type { Pixels } from '../../pixels/pixels';

/** Several times a cell, so that it stays sharp however it is placed. */
const LONGEST_SIDE_PX = 1024;

/** As an image, an SVG runs no script and fetches nothing. */
export async function drawSvg(svg: Blob, file: string, longestSidePx = LONGEST_SIDE_PX): Promise<Pixels> {
  const image = Object.assign(new Image(), {
    src: URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' })),
  });
  try {
    await image.decode();
    // One with only a viewBox may have no size of its own.
    const size = {
      width: image.naturalWidth || LONGEST_SIDE_PX,
      height: image.naturalHeight || LONGEST_SIDE_PX,
    };
    const scale = longestSidePx / Math.max(size.width, size.height);
    const [width, height] = [Math.ceil(size.width * scale), Math.ceil(size.height * scale)];
    const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.drawImage(image, 0, 0, width, height);
    return { width, height, data: context.getImageData(0, 0, width, height).data };
  } catch {
    throw new Problem(msg('image.damaged', { file, format: 'SVG' }));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
