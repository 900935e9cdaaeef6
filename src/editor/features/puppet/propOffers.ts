import { rowName, rowOfAction } from '../../../atlas/actions';
import { COLUMNS } from '../../../atlas/grid';
import type { Project } from '../../../atlas/project';
import { wornAt } from '../../../atlas/style/look';
import { msg } from '../../../messages';
import { openCellsOf } from '../../../motion/puppet/openCells';
import type { Offer } from '../../model/notices';
import { THINGS } from '../wearing/things';
import { wearOwn } from '../wearing/wearing';

const PROPS = [
  ['waiting', 'thing.question'],
  ['running', 'thing.laptop'],
] as const;

/** Things to wear that say what a row means, for the rows that the puppet makes and that lack them. */
export function propOffers(project: Project): Offer[] {
  return PROPS.flatMap(([action, name]) => {
    const [row, thing] = [rowOfAction(action), THINGS.find((each) => each.name === name)];
    if (!thing || openCellsOf(project, action).length === 0 || wornAt(project, row * COLUMNS).length > 0)
      return [];
    return {
      label: msg('animate.prop', { thing: msg(name), row: rowName(row) }),
      run: () => wearOwn(thing, { of: 'row', row }),
    };
  });
}
