export const INK = '#47241c';
export const FUR = '#f68a3c';
export const FUR_SHADE = '#e06c2a';
export const CREAM = '#fff3df';
export const SOCK = '#7a3f2b';
export const SCARF = '#23a99c';
export const SCARF_SHADE = '#17857d';
export const FLAME = '#ffb928';
export const FLAME_CORE = '#fff0a6';

export const inkLine = (width: number): string =>
  `stroke="${INK}" stroke-width="${width}" stroke-linejoin="round" stroke-linecap="round"`;
export const OUTLINE = inkLine(3);
