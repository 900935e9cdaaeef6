import type { Backdrop } from '../../browser/backdrops';
import type { Theme } from '../page/theme';

/** A canvas cannot read CSS variables, so the sheet has colours of its own to match theme.css. */
export interface Palette {
  readonly checker: readonly [string, string];
  readonly grid: string;
  readonly spare: string;
  readonly guide: string;
  readonly baseline: string;
  readonly accent: string;
  readonly error: string;
  readonly warning: string;
  readonly text: string;
  readonly panel: string;
}

const PALETTES: Record<Theme, Palette> = {
  light: {
    checker: ['#ffffff', '#f4f5f7'],
    grid: '#d3d7de',
    spare: '#e6e8ecd0',
    guide: '#1d212726',
    baseline: '#0b7a6e99',
    accent: '#0b7a6e',
    error: '#c22f2f',
    warning: '#9a6200',
    text: '#5d6572',
    panel: '#ffffff',
  },
  dark: {
    checker: ['#262a30', '#22252b'],
    grid: '#3a3f49',
    spare: '#131518d0',
    guide: '#ffffff24',
    baseline: '#43cdb980',
    accent: '#43cdb9',
    error: '#ff8b84',
    warning: '#f0b849',
    text: '#9da5b2',
    panel: '#1c1f24',
  },
};

/** On a plain backdrop, the lines take the colours that show on it, whatever the theme. */
export function paletteFor(theme: Theme, backdrop: Backdrop): Palette {
  if (backdrop === 'checker') return PALETTES[theme];
  const plain = backdrop === 'light' ? '#ffffff' : '#000000';
  return { ...PALETTES[backdrop], checker: [plain, plain] };
}
