import { rowOfAction, type Action } from '../../../atlas/actions';
import { firstCellOf } from '../../../atlas/grid';
import { wornAt } from '../../../atlas/style/look';
import type { PlainKey } from '../../../messages';
import { openCellsOf } from '../../../motion/puppet/openCells';
import type { Command } from '../../model/editor';
import { THINGS, type OwnThing } from './things';
import { wearOwn } from './wearFile';

/** A thing to wear that says what a row means, for a row that the puppet makes and that lacks one. */
function prop(label: PlainKey, action: Action, name: OwnThing['name']): Command {
  const row = rowOfAction(action);
  return {
    label,
    isEnabled: ({ project }) =>
      openCellsOf(project, action).length > 0 && wornAt(project, firstCellOf(row)).length === 0,
    run: (editor) =>
      wearOwn(editor, THINGS.find((thing) => thing.name === name) as OwnThing, { of: 'row', row }),
  };
}

export const PROP_COMMANDS = [
  prop('wear.waitingProp', 'waiting', 'thing.question'),
  prop('wear.workingProp', 'running', 'thing.laptop'),
];
