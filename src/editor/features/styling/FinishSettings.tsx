import { isEqual } from 'es-toolkit';
import { Undo2 } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { CELL, MOST_OUTLINE_PX } from '../../../atlas/grid';
import type { Edit } from '../../../atlas/project';
import { isBlockyPet } from '../../../atlas/style/blocky';
import { clearStyle, setFillsCell, setStyle, stylesIn, type Scope } from '../../../atlas/style/edits';
import { FINISH_SETTINGS, finishOf } from '../../../atlas/style/look';
import { perObject } from '../../../helpers/perObject';
import { msg, t } from '../../../messages';
import type { Colour } from '../../../pixels/colour';
import type { Outline } from '../../../pixels/edges';
import type { Pixels } from '../../../pixels/pixels';
import { resampleNearest } from '../../../pixels/resample';
import { ORIGIN } from '../../../pixels/similarity';
import { commitWithRoom } from '../../model/verbs/commitWithRoom';
import { editor } from '../../page/editor';
import { useProject, useRendered } from '../../page/hooks';
import { editing, LiveColour, LiveSlider } from '../../parts/live';
import { PixelsCanvas } from '../../parts/PixelsCanvas';
import { RoomNote } from '../../parts/RoomNote';
import { useShownCell } from '../../parts/usePlayback';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { PixelGridSettings } from './PixelGridSettings';

const EDIT = msg('edit.finish');
const MOST_SHRINK_PX = 4;
const WHITE: Colour = [255, 255, 255];

export function FinishSettings({ scope }: { readonly scope: Scope }): ReactNode {
  const project = useProject();
  const { own, outer } = stylesIn(project, scope);
  const [around, finish] = [finishOf(outer), finishOf([...outer, own])];
  const outline = own.outline ??
    around.outline ?? { width: 0, colour: WHITE, isSquare: isBlockyPet(project, editor.rendered.bare) };
  const outlining = (change: Partial<Outline>): Edit => {
    const next = { ...outline, ...change };
    return setStyle(
      scope,
      'outline',
      isEqual(next, around.outline) || (next.width === 0 && !around.outline) ? undefined : next,
    );
  };
  // What the pet or the row has already needs no setting here.
  const amount = (
    name: 'shrink' | 'harden' | 'sharpen',
    per: number,
  ): Pick<ComponentProps<typeof LiveSlider>, 'label' | 'value' | 'editFor' | 'onSettle'> => ({
    label: t(`style.${name}`),
    value: per * (finish[name] ?? 0),
    ...editing(EDIT, (value: number) =>
      setStyle(scope, name, value / per === (around[name] ?? 0) ? undefined : value / per),
    ),
  });
  return (
    <>
      <LiveSlider
        label={t('style.outline')}
        most={MOST_OUTLINE_PX}
        step={outline.isSquare ? 1 : 0.5}
        unit=" px"
        value={outline.width}
        {...editing(EDIT, (width: number) => outlining({ width }), commitWithRoom)}
      />
      {outline.width > 0 && (
        <div className="tool-options">
          <LiveColour
            label={t('style.outlineColour')}
            value={outline.colour}
            {...editing(EDIT, (colour: Colour) => outlining({ colour }))}
          />
          {!project.pixelGrid && (
            <Checkbox
              label={t('style.square')}
              isOn={outline.isSquare}
              onChange={(isSquare) => editor.commit(EDIT, outlining({ isSquare }))}
            />
          )}
        </div>
      )}
      <LiveSlider most={MOST_SHRINK_PX} step={0.5} unit=" px" {...amount('shrink', 1)} />
      {!project.pixelGrid && (
        <>
          <LiveSlider most={100} unit="%" {...amount('harden', 100)} />
          <LiveSlider most={100} unit="%" {...amount('sharpen', 100)} />
        </>
      )}
      <HostSize />
      {scope.of === 'pet' && (
        <>
          <Checkbox
            label={t('style.fillsCell')}
            isOn={!!project.fillsCell}
            onChange={(isOn) => commitWithRoom(editor, EDIT, setFillsCell(isOn))}
          />
          <PixelGridSettings />
        </>
      )}
      <RoomNote />
      {FINISH_SETTINGS.some((name) => name in own) && (
        <Button
          look="quiet small"
          icon={Undo2}
          onPress={() => commitWithRoom(editor, EDIT, clearStyle(scope, FINISH_SETTINGS))}
        >
          {t('style.resetFinish')}
        </Button>
      )}
    </>
  );
}

const HOST_WIDTH_PX = 112;

const atHostSize = perObject((pixels: Pixels): Pixels => {
  const scale = HOST_WIDTH_PX / CELL.width;
  return resampleNearest(pixels, {
    ...ORIGIN,
    scale,
    width: HOST_WIDTH_PX,
    height: Math.round(scale * CELL.height),
  });
});

/** The row that plays, as the hosts that do not smooth it draw it, on both desktops. */
function HostSize(): ReactNode {
  const cell = useShownCell();
  const pixels = useRendered(({ cells }) => cells[cell]?.pixels);
  return (
    <figure className="host-size">
      {['light', 'dark'].map((backdrop) => (
        <PixelsCanvas key={backdrop} pixels={pixels && atHostSize(pixels)} data-backdrop={backdrop} />
      ))}
      <figcaption className="field-hint">{t('style.hostSize', { pixels: HOST_WIDTH_PX })}</figcaption>
    </figure>
  );
}
