import { shownFrames } from '../../atlas/project';
import { pictureOf } from '../../atlas/takes';
import { groupBy } from '../../helpers/lists';
import { msg } from '../../messages';
import { defineRule, type Report } from '../rule';

export const unsureCut = defineRule({
  id: 'unsure-cut',
  check: ({ project }) => {
    const frames = shownFrames(project);
    const cellsByPicture = groupBy(frames.keys(), (cell) => frames[cell] && pictureOf(project, frames[cell]));
    return [...cellsByPicture].flatMap(([picture, cells]): Report[] =>
      picture?.doubt
        ? [
            {
              severity: 'error',
              message: msg(picture.cutting ? 'lint.unsureCut' : 'lint.unsureClip', {
                doubt: msg(`doubt.${picture.doubt}`, { file: picture.name }),
              }),
              cells,
            },
          ]
        : [],
    );
  },
});
