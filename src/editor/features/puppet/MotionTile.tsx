import { useMemo, type ReactNode } from 'react';
import type { MadeUp } from '../../../arrange/animate';
import { rowOf } from '../../../atlas/grid';
import { BLANK_PROJECT, type Project } from '../../../atlas/project';
import type { RenderedCells } from '../../../atlas/renderedCell';
import { stepsOfRow, type Step } from '../../../atlas/timing';
import { t } from '../../../messages';
import type { Move } from '../../../motion/puppet/act/perform';
import { cellsOfPerformed, SLEEP, type Performed } from '../../../motion/puppet/openCells';
import { useProject } from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { usePlayedCell } from '../../parts/usePlayback';
import { Select } from '../../ui/Select';
import { Slider } from '../../ui/Slider';

const MOST_STRENGTH = 1.6;

interface Props {
  readonly name: Performed;
  readonly cells: RenderedCells | undefined;
  readonly move: Move;
  readonly played: MadeUp['played'][Performed];
  /** The sheet has it already, and with no strength, keeps it. */
  readonly isMade: boolean;
  readonly onChange: (move: Move) => void;
}

function usualStepsOf(project: Project, name: Performed): Step[] {
  const cells = cellsOfPerformed(project, name);
  return name === 'sleep'
    ? cells.map((cell) => ({ cell, durationMs: 1000 / SLEEP.fps }))
    : stepsOfRow(BLANK_PROJECT, rowOf(cells[0]));
}

export function MotionTile({ name, cells, move, played, isMade, onChange }: Props): ReactNode {
  const project = useProject();
  const cell = usePlayedCell(useMemo(() => usualStepsOf(project, name), [project, name]));
  const label = t(name === 'looks' ? 'animate.looks' : name === 'sleep' ? 'extra.sleep' : `action.${name}`);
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
