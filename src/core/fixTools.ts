import { makeUp } from '../arrange/keepWhole';
import type { LayingTools } from '../arrange/layOut';
import type { PuppetTools } from '../arrange/rigging';
import { storedAs, type SourceStore } from '../atlas/sourceStore';
import { untouchedArt } from '../atlas/touches';
import type { Jobs } from '../jobs/jobs';
import { wholeOf } from '../pixels/pixels';
import type { CheckerTools } from './checker';

export const fixTools = (
  context: PuppetTools & Pick<LayingTools, 'lineUp'> & { sources: SourceStore; jobs: Jobs },
): CheckerTools => ({
  draw: (look) => context.compositor.sprites.finished(look),
  makeUp: async (project, rows) => (await makeUp(project, rows, context)).project,
  pixelsOf: ({ name, art }) => context.compositor.arts.pixelsOf({ name, art: untouchedArt(art) }),
  withoutBackground: (pixels, background) =>
    context.jobs.cutArt(pixels, { crop: wholeOf(pixels), background }),
  store: async (pixels, corner) => {
    const stored = await storedAs(pixels, corner);
    context.sources.addFigure(stored, pixels);
    return stored;
  },
});
