import { frameKey } from '../../../atlas/project';
import { steadied } from '../../../core/findings';
import { present } from '../../../helpers/lists';
import { greatest, smallest } from '../../../helpers/numbers';
import { growthBetween } from '../../../lint/room';
import { msg } from '../../../messages';
import type { Editor } from '../editor';

export async function steadyFrames(editor: Editor, cells: readonly number[]): Promise<void> {
  const done = await editor.commitWorkedOut(msg('command.steady'), async (before) => {
    return { before, project: await steadied(before, cells, editor.engine.context()) };
  });
  if (!done) return;
  const scales = done.project.cells.flatMap((frame, cell) => {
    const old = done.before.cells[cell];
    return frame && old && frameKey(frame) !== frameKey(old)
      ? [(growthBetween(done.before, done.project) * frame.placement.scale) / old.placement.scale]
      : [];
  });
  const percent = (scale: number): number => Math.round(100 * scale);
  const rescaled =
    scales.some((scale) => percent(scale) !== 100) &&
    msg('steady.scaled', { least: percent(smallest(scales)), most: percent(greatest(scales)) });
  const moved = scales.length > 0 ? msg('steady.moved', { count: scales.length }) : msg('steady.already');
  editor.notices.show({ kind: 'report', title: msg('command.steady'), lines: present([moved, rescaled]) });
}
