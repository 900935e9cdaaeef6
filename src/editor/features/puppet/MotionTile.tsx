import type { ReactNode } from 'react';
import type { MadeUp } from '../../../arrange/animate';
import { rowOf } from '../../../atlas/grid';
import { BLANK_PROJECT } from '../../../atlas/project';
import type { RenderedCells } from '../../../atlas/renderedCell';
import { t } from '../../../messages';
import type { Move } from '../../../motion/puppet/act/perform';
import { cellsOfAnimated, type Animated } from '../../../motion/puppet/openCells';
import { CellCanvas } from '../../parts/CellCanvas';
import { useLoopingCell } from '../../parts/usePlayback';
import { Select } from '../../ui/Select';
import { Slider } from '../../ui/Slider';

const MOST_STRENGTH = 1.6;

interface Props {
  readonly name: Animated;
  readonly cells: RenderedCells | undefined;
  readonly move: Move;
  readonly played: MadeUp['played'][Animated];
  /** The sheet has it already, and with no strength, keeps it. */
  readonly isMade: boolean;
  readonly onChange: (move: Move) => void;
}

export function MotionTile({ name, cells, move, played, isMade, onChange }: Props): ReactNode {
  const cell = useLoopingCell(rowOf(cellsOfAnimated(name)[0]), BLANK_PROJECT.tracks);
  const label = t(name === 'looks' ? 'animate.looks' : `action.${name}`);
  const isOn = move.strength > 0;
  return (
    <li>
      <CellCanvas cell={cells?.[cell]} data-backdrop="chosen" />
      <Slider
        label={label}
        least={0}
        most={MOST_STRENGTH}
        step={0.1}
        value={move.strength}
        text={isOn ? `${Math.round(100 * move.strength)}%` : t(isMade ? 'animate.keep' : 'animate.off')}
        onChange={(strength) => onChange({ ...move, strength })}
      />
      {isOn && played && played.variants.length > 1 && (
        <Select
          label={t('animate.variant', { action: label })}
          isLabelHidden
          value={played.variants.find((each) => each === move.variant) ?? played.variant}
          options={played.variants.map((value) => ({ value, label: t(`variant.${value}`) }))}
          onChange={(variant) => onChange({ ...move, variant })}
        />
      )}
    </li>
  );
}
