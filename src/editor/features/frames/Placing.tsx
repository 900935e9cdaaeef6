import type { ReactNode } from 'react';
import { moveFrames, rotateFrames, scaleFrames } from '../../../atlas/edits/placement';
import { CELL } from '../../../atlas/grid';
import { bareCells } from '../../../atlas/renderedCell';
import { msg, t } from '../../../messages';
import { bottomOf, centreXOf } from '../../../pixels/geometry';
import { editor } from '../../page/editor';
import { useProject, useRendered } from '../../page/hooks';
import { CommandGrid } from '../../parts/CommandButton';
import { Part } from '../../parts/Part';
import { NumberField } from '../../ui/NumberField';
import { frameCommands } from './frameCommands';

/** Where the selected frames sit, and how large. It is measured from the guides on the first, and a change shifts the others by as much. */
export function Placing({ selected }: { readonly selected: readonly number[] }): ReactNode {
  const project = useProject();
  const cells = selected.filter((cell) => project.cells[cell]);
  const box = useRendered((rendered) => bareCells(rendered.cells)[cells[0]]?.box) ?? undefined;
  const offCentre = box ? centreXOf(box) - CELL.width / 2 : 0;
  const x = box && Math.trunc(offCentre) + 0;
  // Half a pixel is not shown, so it must lie on the far side of what is typed.
  const stepTo = (next: number): number => (next < 0 ? Math.floor : Math.ceil)(next - offCentre);
  const y = box && project.baselineY - bottomOf(box);
  const { scale, stretch = 1, rotation = scale && 0 } = project.cells[cells[0]]?.placement ?? {};
  const { flip, toBaseline, toCentre, steady } = frameCommands;
  return (
    <Part title={t('inspector.place')}>
      <div className="inspector-fields">
        <NumberField
          label={t('sheet.x')}
          hint={t('sheet.xHint')}
          unit="px"
          value={x}
          onChange={(next) => editor.commit(msg('edit.move'), moveFrames(cells, stepTo(next), 0))}
        />
        <NumberField
          label={t('sheet.y')}
          hint={t('sheet.yHint')}
          unit="px"
          value={y}
          onChange={(next) => editor.commit(msg('edit.move'), moveFrames(cells, 0, (y ?? 0) - next))}
        />
        <NumberField
          label={t('sheet.scale')}
          unit="%"
          decimals={1}
          value={scale && scale * 100}
          onChange={(next) =>
            next > 0 && editor.commit(msg('edit.scale'), scaleFrames(cells, next / 100 / (scale ?? 1)))
          }
        />
        <NumberField
          label={t('sheet.stretch')}
          hint={t('sheet.stretchHint')}
          unit="%"
          decimals={1}
          value={scale && stretch * 100}
          onChange={(next) =>
            next > 0 && editor.commit(msg('edit.scale'), scaleFrames(cells, 1, next / 100 / stretch))
          }
        />
        <NumberField
          label={t('sheet.rotation')}
          unit="°"
          value={rotation}
          onChange={(next) => editor.commit(msg('edit.rotate'), rotateFrames(cells, next - (rotation ?? 0)))}
        />
      </div>
      <CommandGrid label={t('inspector.place')} commands={[toBaseline, toCentre, flip, steady]} />
    </Part>
  );
}
