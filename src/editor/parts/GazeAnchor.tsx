import type { ReactNode } from 'react';
import { setOtherField } from '../../atlas/edits/details';
import { CELL } from '../../atlas/grid';
import { roundTo } from '../../helpers/numbers';
import { objectAt } from '../../hosts/animationBlock/block';
import { msg, t } from '../../messages';
import { headOfCell } from '../../motion/tracking/head';
import { centreOf } from '../../pixels/geometry';
import type { Point } from '../../pixels/pixels';
import { editor } from '../page/editor';
import { useProject, useRendered } from '../page/hooks';
import { Checkbox } from '../ui/Checkbox';
import { CellPad } from './CellPad';

const setAnchor = (anchor: { x: number; y: number } | undefined): void =>
  editor.commit(msg('edit.details'), setOtherField('gazeAnchor', anchor));

/** The point that OpenPets measures the pointer's direction from. */
export function GazeAnchor(): ReactNode {
  const { otherFields, layout } = useProject();
  const idle = useRendered(({ cells }) => cells[0]);
  const { x, y } = objectAt(otherFields, 'gazeAnchor');
  const place = (point: Point): void =>
    setAnchor({ x: roundTo(point.x / CELL.width, 2), y: roundTo(point.y / CELL.height, 2) });
  return (
    <>
      <Checkbox
        label={t('details.gazeAnchor')}
        isOn={'gazeAnchor' in otherFields}
        onChange={(isOn) =>
          isOn ? place((idle && headOfCell(idle)) ?? centreOf(CELL)) : setAnchor(undefined)
        }
      />
      {'gazeAnchor' in otherFields && (
        <div className="gaze-anchor">
          <CellPad
            label={t('gaze.dot')}
            cell={idle}
            dot={{ x: CELL.width * (Number(x) || 0), y: CELL.height * (Number(y) || 0) }}
            size={12}
            onStroke={(path) => place(path[path.length - 1])}
          />
          <p className="field-hint">{t(layout === 2 ? 'gaze.hint' : 'gaze.needsLooks')}</p>
        </div>
      )}
    </>
  );
}
