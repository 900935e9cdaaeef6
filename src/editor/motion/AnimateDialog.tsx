import { useCallback, useState, type ReactNode } from 'react';
import { ACTIONS } from '../../atlas/actions';
import { rowOf } from '../../atlas/grid';
import { BLANK_PROJECT } from '../../atlas/project';
import type { RenderedCells } from '../../atlas/renderedCell';
import { msg, t } from '../../messages';
import {
  animateStill,
  atUsualStrength,
  cellsOfAnimated,
  openCellsOf,
  type Animated,
} from '../../motion/animate/animateStill';
import { perform } from '../commands/dispatch';
import { compositor } from '../engine';
import { useLoopingCell } from '../preview/usePlayback';
import { useProject } from '../state/document';
import { commitMeasured } from '../state/rendered';
import { Button } from '../ui/Button';
import { CellCanvas } from '../ui/CellCanvas';
import { Dialog } from '../ui/Dialog';
import { Slider } from '../ui/Slider';
import { useComputed } from '../ui/useComputed';
import './motion.css';

const MOST_STRENGTH = 1.6;

export default function AnimateDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const project = useProject();
  const open = [...ACTIONS, 'looks' as const].filter((name) => openCellsOf(project, name).length > 0);
  // Looks make it a v2 pet, which Codex CLI refuses, so they are only offered.
  const [strengths, setStrengths] = useState(() =>
    atUsualStrength(open.filter((name) => name !== 'looks' || project.layout === 2)),
  );
  const { value: cells } = useComputed(
    useCallback(async () => {
      const animated = animateStill(strengths, await compositor.renderBare(project))(project);
      return compositor.renderSheet(animated);
    }, [project, strengths]),
  );
  const apply = (): void => {
    perform(() => commitMeasured(msg('command.animate'), (cells) => animateStill(strengths, cells)));
    onClose();
  };
  return (
    <Dialog
      title={t('command.animate')}
      width="wide"
      onClose={onClose}
      actions={
        <Button look="primary" isDisabled={open.length === 0} onPress={apply}>
          {t('cuts.apply')}
        </Button>
      }
    >
      <p className="muted">{t(open.length > 0 ? 'animate.lead' : 'animate.nothing')}</p>
      <ul className="motions">
        {open.map((name) => (
          <MotionTile
            key={name}
            name={name}
            cells={cells}
            strength={strengths[name] ?? 0}
            onChange={(strength) => setStrengths({ ...strengths, [name]: strength })}
          />
        ))}
      </ul>
    </Dialog>
  );
}

interface TileProps {
  readonly name: Animated;
  readonly cells: RenderedCells | undefined;
  readonly strength: number;
  readonly onChange: (strength: number) => void;
}

function MotionTile({ name, cells, strength, onChange }: TileProps): ReactNode {
  const cell = useLoopingCell(rowOf(cellsOfAnimated(name)[0]), BLANK_PROJECT.tracks);
  const label = t(name === 'looks' ? 'animate.leans' : `action.${name}`);
  return (
    <li>
      <CellCanvas cell={cells?.[cell]} data-backdrop="chosen" />
      <Slider
        label={label}
        least={0}
        most={MOST_STRENGTH}
        step={0.1}
        value={strength}
        text={strength > 0 ? `${Math.round(100 * strength)}%` : t('animate.off')}
        onChange={onChange}
      />
    </li>
  );
}
