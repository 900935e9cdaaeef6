// A pet with outfits and extra actions, made as an artist would make it.
import { range } from 'es-toolkit';
import { nextExtraRow } from '../../src/atlas/edits/extras';
import { copyOutfit } from '../../src/atlas/outfits/edits';
import { inOutfit, OWN_LOOK } from '../../src/atlas/outfits/wear';
import { inOrder, type Edit, type Project } from '../../src/atlas/project';
import { setStyle, WHOLE_PET } from '../../src/atlas/style/edits';
import { encodeAnimatedWebp } from '../../src/pixels/animationEncoders';
import { cellArt, STANDING } from './art';
import { drop } from './core';

/** An oval that bobs, each frame with a mark of its own. */
export const clipOf = (count: number, durationMs = 125) =>
  encodeAnimatedWebp(
    range(count).map((at) => ({
      pixels: cellArt(100 + at, {
        ...STANDING,
        y: STANDING.y - Math.round(9 * Math.sin((Math.PI * at) / count)),
      }),
      durationMs,
    })),
  );

export async function withExtra(
  pet: Project,
  name: string,
  count: number,
  durationMs?: number,
): Promise<Project> {
  return (
    await drop(
      { [`${name}.webp`]: await clipOf(count, durationMs) },
      { open: pet, row: nextExtraRow(pet, name) },
    )
  ).project;
}

/** It comes back with its own look on. */
export const withHue = (name: string, hue: number): Edit =>
  inOrder(copyOutfit(OWN_LOOK, { name }), setStyle(WHOLE_PET, 'hue', hue), inOutfit(OWN_LOOK));
