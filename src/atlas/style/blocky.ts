// Whether art is made of blocks, which are not to be smoothed or given a round outline.
import { perObject } from '../../helpers/perObject';
import { pitchOf } from '../../pixels/blocks';
import { blockSizeOf } from '../../pixels/pixelArt';
import type { Project } from '../project';
import type { RenderedCell, RenderedCells } from '../renderedCell';

/** See `pixelArtBlock`. */
export const blockOf = perObject(({ sprite }: RenderedCell): number | null => blockSizeOf(sprite));

/** Generated pixel art has too many colours to pass for the real thing, but its blocks are plain to see. */
const showsBlocks = perObject(({ pixels }: RenderedCell): boolean => {
  const { pitch, clarity } = pitchOf([{ pixels, scale: 1 }]);
  return pitch >= 3 && clarity >= 0.5;
});

/** Whether a pet's outline should be square. */
export function isBlockyPet(project: Project, bare: RenderedCells): boolean {
  const first = bare.find((cell) => cell?.box);
  return !!project.pixelGrid || (!!first && (!!blockOf(first) || showsBlocks(first)));
}
