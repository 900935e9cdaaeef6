import type { Pixels } from '../../pixels/pixels';

const canvases = new WeakMap<Pixels, HTMLCanvasElement>();

/** The pixels as something that can be drawn. For display only: a canvas alters soft edges. */
export function canvasOf(pixels: Pixels): HTMLCanvasElement {
  let canvas = canvases.get(pixels);
  if (!canvas) {
    canvas = Object.assign(document.createElement('canvas'), { width: pixels.width, height: pixels.height });
    canvas.getContext('2d')?.putImageData(new ImageData(pixels.data, pixels.width, pixels.height), 0, 0);
    canvases.set(pixels, canvas);
  }
  return canvas;
}

const tinted = new WeakMap<Pixels, Map<string, HTMLCanvasElement>>();

/** The pixels washed with one colour, keeping a trace of their detail. */
export function tintedCanvasOf(pixels: Pixels, colour: string): HTMLCanvasElement {
  const byColour = tinted.get(pixels) ?? new Map<string, HTMLCanvasElement>();
  let canvas = byColour.get(colour);
  if (!canvas) {
    canvas = canvasOf({ ...pixels });
    const context = canvas.getContext('2d');
    if (context)
      Object.assign(context, {
        globalCompositeOperation: 'source-atop',
        globalAlpha: 0.8,
        fillStyle: colour,
      });
    context?.fillRect(0, 0, pixels.width, pixels.height);
    tinted.set(pixels, byColour.set(colour, canvas));
  }
  return canvas;
}
