import { clamp, partition, range } from 'es-toolkit';
import type { Matte } from '../../cutout/matte/matte';
import type { Pixels, Rect } from '../../pixels/pixels';
import { cropBytes } from '../../pixels/stencils';

const DECONTAMINATION = {
  /** Under this opacity, taking the backdrop out leaves mostly noise, so the figure's colour nearby takes over. */
  leastTrusted: 0.75,
  /** Colours are carried this far across an edge. */
  mostSteps: 40,
};

/** Gives `pixels`, which are `area` of the picture, the matte's opacity, and takes the backdrop's colour out of their edge. */
export function applyMatte(pixels: Pixels, matte: Matte, area: Rect): void {
  const { data } = pixels;
  const alphas = cropBytes(matte, area).data;
  const soft: number[] = [];
  for (let pixel = 0; pixel < alphas.length; pixel++)
    if (alphas[pixel] > 0 && alphas[pixel] < 255) soft.push(pixel);
  const [behind, within] = [0, 255].map((level) => carriedColours(pixels, alphas, soft, level));
  for (const [at, pixel] of soft.entries()) {
    const opacity = alphas[pixel] / 255;
    const trust = Math.min(1, opacity / DECONTAMINATION.leastTrusted) ** 2;
    for (let channel = 0; channel < 3; channel++) {
      const seen = data[pixel * 4 + channel];
      const unmixed = clamp((seen - (1 - opacity) * behind[at * 3 + channel]) / opacity, 0, 255);
      data[pixel * 4 + channel] = trust * unmixed + (1 - trust) * within[at * 3 + channel];
    }
  }
  for (let pixel = 0; pixel < alphas.length; pixel++)
    data[pixel * 4 + 3] = (data[pixel * 4 + 3] * alphas[pixel]) / 255;
}

/** For each of `soft`, the colour of the nearest pixels whose opacity is `level`. Its own, if none is in reach. */
function carriedColours(
  { data, width }: Pixels,
  alphas: Uint8Array,
  soft: readonly number[],
  level: number,
): Float32Array {
  const colours = new Float32Array(soft.length * 3);
  const reached = new Map<number, number>();
  let waiting = range(soft.length);
  for (let step = 0; step < DECONTAMINATION.mostSteps && waiting.length > 0; step++) {
    const [found, rest] = partition(waiting, (at) => {
      const x = soft[at] % width;
      let count = 0;
      for (let row = soft[at] - width; row <= soft[at] + width; row += width) {
        for (let other = x > 0 ? row - 1 : row; other <= (x < width - 1 ? row + 1 : row); other++) {
          const carried = alphas[other] === level ? -1 : reached.get(other);
          if (carried === undefined) continue;
          for (let channel = 0; channel < 3; channel++)
            colours[at * 3 + channel] +=
              carried < 0 ? data[other * 4 + channel] : colours[carried * 3 + channel];
          count++;
        }
      }
      for (let channel = 0; count > 0 && channel < 3; channel++) colours[at * 3 + channel] /= count;
      return count > 0;
    });
    if (found.length === 0) break;
    for (const at of found) reached.set(soft[at], at);
    waiting = rest;
  }
  for (const at of waiting) colours.set(data.subarray(soft[at] * 4, soft[at] * 4 + 3), at * 3);
  return colours;
}
