import { mapValues } from 'es-toolkit';
import { BringToFront, ChevronRight, Trash2, Undo2 } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { needsTracking } from '../../../arrange/trackLayers';
import { CELL, cellsInRow, firstCellOf } from '../../../atlas/grid';
import { inOrder, shownFrames, type WornLayer } from '../../../atlas/project';
import { rowName, rowsOf } from '../../../atlas/rows';
import { WHOLE_PET, type Scope } from '../../../atlas/style/edits';
import {
  bringToFront,
  canUncorrect,
  changeLayer,
  correctLayer,
  isPlacedHere,
  spotOfLayer,
  uncorrectLayer,
  unsureCells,
  wearHereAs,
  wearThroughout,
} from '../../../atlas/style/layers';
import { asWornBy, isWornWith, stylesAt } from '../../../atlas/style/look';
import { msg, say, t } from '../../../messages';
import { tidied, type Similarity } from '../../../pixels/similarity';
import { commitWithRoom } from '../../model/verbs/commitWithRoom';
import { heldLayer, takeOffLayer } from '../../model/verbs/held';
import { handleLayer } from '../../model/verbs/wearing';
import { editor } from '../../page/editor';
import { useProject, useTask, useView } from '../../page/hooks';
import { CommandButton } from '../../parts/CommandButton';
import { LiveSlider } from '../../parts/live';
import { Part } from '../../parts/Part';
import { RoomNote } from '../../parts/RoomNote';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Segmented } from '../../ui/Segmented';
import { Dressing } from './Dressing';
import { trackLayers } from './tracking';
import './wearing.css';

interface Props {
  readonly layer: WornLayer;
  /** The frame that it is handled in. */
  readonly cell: number;
}

const EDIT = msg('edit.layer');

export function LayerInspector({ layer, cell }: Props): ReactNode {
  const project = useProject();
  const corrects = useView((view) => view.correctsLayer);
  const held = heldLayer(editor, layer, cell);
  const { id, name, isBehind, staysReadable } = corrects ? asWornBy(project.cells[cell], layer) : layer;
  const change = (settings: Partial<Pick<WornLayer, 'isBehind' | 'staysReadable'>>): void =>
    editor.commit(
      EDIT,
      corrects
        ? wearHereAs(id, cell, settings)
        : inOrder(
            wearHereAs(
              id,
              cell,
              mapValues(settings, () => undefined),
            ),
            changeLayer(id, settings),
          ),
    );
  const sliding = (
    change: (value: number) => Partial<Similarity>,
  ): Pick<ComponentProps<typeof LiveSlider>, 'editFor' | 'onSettle'> => ({
    editFor: (value) => held?.editFor({ ...held.spot, ...change(value) }) ?? inOrder(),
    onSettle: (value) => held?.commitAt({ ...held.spot, ...change(value) }),
  });
  const { width } = layer.art.crop;
  return (
    <>
      <nav className="trail" aria-label={t('inspector.trail')}>
        <Button
          look="quiet small"
          onPress={() => (editor.view.inspect([]), editor.view.showStylePart('wear'))}
        >
          {t('style.wear')}
        </Button>
        <ChevronRight size={12} aria-hidden />
        <h2 className="one-line">{name}</h2>
      </nav>
      <Unsure layer={layer} cell={cell} />
      <Part title={t('inspector.place')}>
        <Segmented
          label={t('wear.movesIn')}
          value={corrects ? 'frame' : 'all'}
          options={(['all', 'frame'] as const).map((value) => ({ value, label: t(`wear.movesIn.${value}`) }))}
          onChange={(value) => editor.view.set({ correctsLayer: value === 'frame' })}
        />
        <p className="field-hint">{t(corrects ? 'wear.correctHint' : 'wear.placeHint')}</p>
        {held && (
          <>
            <LiveSlider
              label={t('tool.size')}
              least={4}
              most={CELL.width}
              unit=" px"
              value={Math.round(width * held.spot.scale)}
              {...sliding((pixels) => ({ scale: pixels / width }))}
            />
            <LiveSlider
              label={t('sheet.rotation')}
              least={-180}
              most={180}
              unit="°"
              value={Math.round(tidied(held.spot).angle)}
              {...sliding((angle) => ({ angle }))}
            />
          </>
        )}
        <div className="button-row">
          <CommandButton command="held.flip" isWorded />
          {held && isPlacedHere(project, id, cell) && (
            <Button
              look="small"
              onPress={() => editor.commit(msg('wear.carry'), correctLayer(id, cell, held.spot))}
            >
              {t('wear.carry')}
            </Button>
          )}
          {canUncorrect(project, id, cell) && (
            <Button
              look="quiet small"
              icon={Undo2}
              onPress={() => editor.commit(EDIT, uncorrectLayer(id, cell))}
            >
              {t('wear.uncorrect')}
            </Button>
          )}
        </div>
        <Checkbox label={t('wear.behind')} isOn={isBehind} onChange={(isOn) => change({ isBehind: isOn })} />
        <Checkbox
          label={t('wear.mirrors')}
          isOn={!staysReadable}
          onChange={(isOn) => change({ staysReadable: !isOn })}
        />
        <Dressing layer={layer} isBehind={isBehind} />
        <RoomNote />
      </Part>
      <WornIn layer={layer} cell={cell} />
      <div className="button-row inspector-part">
        {project.layers?.at(-1) !== layer && (
          <Button
            look="quiet small"
            icon={BringToFront}
            onPress={() => editor.commit(EDIT, bringToFront(id))}
          >
            {t('wear.toFront')}
          </Button>
        )}
        <Button look="quiet small" icon={Trash2} onPress={() => takeOffLayer(editor, id)}>
          {t('wear.takeOff')}
        </Button>
      </div>
    </>
  );
}

/** Leads from one frame where tracking is unsure to the next. */
function Unsure({ layer: { id }, layer, cell }: Props): ReactNode {
  const project = useProject();
  const unsure = unsureCells(project, id);
  const isWorking = useTask(({ task }) => task !== null);
  if (needsTracking(project))
    return isWorking ? (
      <p className="field-hint" role="status">
        {t('task.tracking')}
      </p>
    ) : (
      <Button look="small" onPress={() => void trackLayers(editor)}>
        {t('wear.track')}
      </Button>
    );
  if (unsure.length === 0)
    return (
      <p className="field-hint" role="status">
        {t('wear.allFound')}
      </p>
    );
  const spot = unsure.includes(cell) && spotOfLayer(project, layer, cell);
  return (
    <div className="tool-options">
      <span role="status">{t(spot ? 'wear.unsureHere' : 'wear.unsure', { count: unsure.length })}</span>
      <Button
        look="small"
        onPress={() => handleLayer(editor, id, unsure.find((each) => each > cell) ?? unsure[0])}
      >
        {t('wear.nextUnsure')}
      </Button>
      {spot && (
        <Button
          look="small"
          onPress={() => editor.commit(msg('edit.correctLayer'), correctLayer(id, cell, spot))}
        >
          {t('wear.looksRight')}
        </Button>
      )}
    </div>
  );
}

function WornIn({ layer, cell }: Props): ReactNode {
  const project = useProject();
  const wearing =
    (scope: Scope) =>
    (isOn: boolean): void =>
      commitWithRoom(editor, EDIT, wearThroughout(scope, layer.id, isOn));
  const isWornAt = (each: number): boolean =>
    !!project.cells[each] && isWornWith(stylesAt(project, each), layer);
  // A row with no art yet says what its art will wear.
  const isWornIn = (row: number): boolean =>
    cellsInRow(row).some((each) => project.cells[each])
      ? cellsInRow(row).some(isWornAt)
      : isWornWith(stylesAt(project, firstCellOf(row)), layer);
  const isEverywhere = shownFrames(project).every((frame, each) => !frame || isWornAt(each));
  return (
    <Part title={t('wear.wornIn')}>
      <div className="inspector-fields">
        <Checkbox label={t('wear.movesIn.all')} isOn={isEverywhere} onChange={wearing(WHOLE_PET)} />
        <Checkbox
          label={t('wear.movesIn.frame')}
          isOn={isWornAt(cell)}
          onChange={wearing({ of: 'frames', cells: [cell] })}
        />
        {rowsOf(project).map((row) => (
          <Checkbox
            key={row}
            label={say(rowName(project, row))}
            isOn={isWornIn(row)}
            onChange={wearing({ of: 'row', row })}
          />
        ))}
      </div>
    </Part>
  );
}
