import { useState, type ReactNode } from 'react';
import { fitOf, fittedPoint, undone } from '../../../atlas/fit';
import type { Edit } from '../../../atlas/project';
import { brushMask } from '../../../atlas/style/dressing';
import { cellsIn, WHOLE_PET } from '../../../atlas/style/edits';
import { layerOf } from '../../../atlas/style/layers';
import { wornAt } from '../../../atlas/style/look';
import { msg, t } from '../../../messages';
import type { Point } from '../../../pixels/pixels';
import { editor } from '../../page/editor';
import { useProject, useView } from '../../page/hooks';
import { FramesDialog } from '../../parts/FramesDialog';
import { Checkbox } from '../../ui/Checkbox';
import { Segmented } from '../../ui/Segmented';
import { Slider } from '../../ui/Slider';

const SIDES = ['pet', 'thing'] as const;

/** Brushes the part of a worn thing that the pet passes in front of. */
export default function MaskDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const project = useProject();
  const layer = layerOf(
    project,
    useView((view) => view.layer),
  );
  const [cell, setCell] = useState(editor.view.state.cells.at(-1) ?? 0);
  const [inFront, setInFront] = useState<(typeof SIDES)[number]>('pet');
  const [isHere, setIsHere] = useState(editor.view.state.correctsLayer);
  const [size, setSize] = useState(14);
  if (!layer) return null;
  const fit = fitOf(project);
  const brushing = (path: readonly Point[]): Edit =>
    brushMask(
      layer.id,
      cell,
      path.map((point) => fittedPoint(undone(fit), point)),
      { size: size / fit.scale, masks: inFront === 'pet', isHere },
    );
  const wearers = cellsIn(project, WHOLE_PET).filter((each) =>
    wornAt(project, each).some((worn) => worn.layer.id === layer.id),
  );
  return (
    <FramesDialog
      title={t('mask.title', { thing: layer.name })}
      lead={t('mask.lead')}
      cells={wearers}
      cell={cell}
      onPick={setCell}
      onClose={onClose}
      pad={{
        size,
        onDraft: (path) => editor.rendered.showDraft(path && brushing(path)),
        onStroke: (path) => editor.commit(msg('mask.edit'), brushing(path)),
      }}
    >
      <div className="button-row">
        <Segmented
          label={t('mask.inFront')}
          value={inFront}
          onChange={setInFront}
          options={SIDES.map((value) => ({ value, label: t(`mask.${value}`) }))}
        />
        <Checkbox label={t('mask.here')} isOn={isHere} onChange={setIsHere} />
      </div>
      <Slider
        label={t('tool.size')}
        least={2}
        most={60}
        value={size}
        text={`${size} px`}
        onChange={setSize}
      />
    </FramesDialog>
  );
}
