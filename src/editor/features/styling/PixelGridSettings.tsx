import type { ReactNode } from 'react';
import { setPixelGrid } from '../../../atlas/style/edits';
import { snapOf } from '../../../atlas/style/look';
import { msg, t } from '../../../messages';
import { commitWithRoom } from '../../model/verbs/commitWithRoom';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { editing, LiveSlider } from '../../parts/live';
import { Checkbox } from '../../ui/Checkbox';

const COLOURS = { least: 2, usual: 20, most: 64 };
const PITCHES = { least: 1.5, most: 16 };

function snapToGrid(colours: number, pitch?: number): Promise<void> {
  return editor.tasks.run(msg('task.findingGrid'), msg('notice.failed'), async (tools) => {
    const { snappedToGrid } = await import('../../../arrange/snapToGrid');
    const done = await editor.commitWorkedOut(msg('style.grid'), (project) =>
      snappedToGrid(project, colours, tools, pitch),
    );
    if (done && !done.isClear)
      editor.notices.show({ kind: 'report', title: msg('style.noGrid'), lines: [], isAboutPet: true });
  });
}

export function PixelGridSettings(): ReactNode {
  const project = useProject();
  const [grid, snap] = [project.pixelGrid, snapOf(project)];
  return (
    <>
      <Checkbox
        label={t('style.grid')}
        isOn={!!grid}
        onChange={(isOn) =>
          isOn
            ? void snapToGrid(COLOURS.usual)
            : commitWithRoom(editor, msg('style.grid'), setPixelGrid(undefined))
        }
      />
      {grid && snap && (
        <div className="tool-options">
          <LiveSlider
            label={t('style.pitch')}
            least={PITCHES.least}
            most={Math.max(PITCHES.most, grid.pitch)}
            step={0.1}
            unit=" px"
            value={grid.pitch}
            {...editing(
              msg('style.grid'),
              (pitch: number) => setPixelGrid({ ...grid, pitch }),
              commitWithRoom,
            )}
          />
          <LiveSlider
            label={t('style.colours')}
            least={COLOURS.least}
            most={COLOURS.most}
            value={grid.palette.length}
            onSettle={(colours) => void snapToGrid(colours, grid.pitch)}
          />
          <span className="field-hint">
            {t('style.gridResult', { block: snap.block, colours: grid.palette.length })}
          </span>
        </div>
      )}
    </>
  );
}
