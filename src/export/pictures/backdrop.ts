import { toneOf, type Colour } from '../../pixels/colour';
import { fillRect } from '../../pixels/painting';
import type { Pixels, Rect } from '../../pixels/pixels';

export const PICTURE_BACKDROPS = ['clear', 'checker', 'light', 'dark'] as const;
export type PictureBackdrop = (typeof PICTURE_BACKDROPS)[number] | Colour;

interface Inks {
  /** Around the cells, and behind captions. */
  readonly paper: Colour;
  readonly text: Colour;
  readonly muted: Colour;
  readonly accent: Colour;
}

const ON_LIGHT: Inks = {
  paper: [236, 238, 241],
  text: [29, 33, 39],
  muted: [93, 101, 114],
  accent: [11, 122, 110],
};
const ON_DARK: Inks = {
  paper: [28, 31, 36],
  text: [232, 234, 238],
  muted: [157, 165, 178],
  accent: [67, 205, 185],
};
const CHECKER_PX = 8;

export function inksFor(backdrop: PictureBackdrop): Inks {
  if (typeof backdrop === 'string') return backdrop === 'dark' ? ON_DARK : ON_LIGHT;
  return { ...(toneOf(backdrop) < 128 ? ON_DARK : ON_LIGHT), paper: backdrop };
}

const GROUNDS = { clear: null, checker: [255, 255, 255], light: [255, 255, 255], dark: [0, 0, 0] } as const;

export function paintBackdrop(picture: Pixels, area: Rect, backdrop: PictureBackdrop): void {
  fillRect(picture, area, typeof backdrop === 'string' ? GROUNDS[backdrop] : backdrop);
  if (backdrop !== 'checker') return;
  for (let y = 0; y < area.height; y += CHECKER_PX) {
    for (let x = y % (2 * CHECKER_PX); x < area.width; x += 2 * CHECKER_PX) {
      fillRect(
        picture,
        { x: area.x + x, y: area.y + y, width: CHECKER_PX, height: CHECKER_PX },
        [238, 240, 243],
      );
    }
  }
}
