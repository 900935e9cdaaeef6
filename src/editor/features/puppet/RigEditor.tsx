import { isEqual } from 'es-toolkit';
import {
  Eraser,
  Lasso,
  MousePointer2,
  Paintbrush,
  Plus,
  RefreshCw,
  Trash2,
  type LucideIcon,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { riggedDrawingOf } from '../../../arrange/rigging';
import type { Rig } from '../../../atlas/pose/poseSchema';
import { t } from '../../../messages';
import type { RiggedDrawing } from '../../../motion/puppet/act/fitInCell';
import {
  addCutOut,
  addPart,
  changeLimb,
  kindOfPart,
  LIMB_KINDS,
  paintRigid,
  partsOfRig,
  removePart,
  type Added,
  type PartKind,
  type PartRef,
} from '../../../motion/puppet/rig/editRig';
import { alphaAt, type Point } from '../../../pixels/pixels';
import { editor } from '../../page/editor';
import { CommandButton } from '../../parts/CommandButton';
import { IconButton } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { RigCanvas, RIGID_BRUSH, type RigTool } from './RigCanvas';
import type { RigEdits } from './useRigEdits';

const TOOLS: Record<RigTool, LucideIcon> = {
  move: MousePointer2,
  add: Plus,
  lasso: Lasso,
  rigid: Paintbrush,
  soften: Eraser,
};

const PLANS = ['biped', 'quadruped', 'blob', 'floating'] as const;
const FACINGS = ['left', 'front', 'right'] as const;
const KINDS = [...LIMB_KINDS, 'eye', 'head'] as const;

interface Props {
  /** Its rig is the one to start from. */
  readonly drawing: RiggedDrawing;
  readonly edits: RigEdits;
  readonly onPick?: (kind: PartKind) => void;
}

/** The drawing with its pins, and the tools that change them. */
export function RigEditor({ drawing, edits, onPick }: Props): ReactNode {
  const [initial] = useState(drawing.rig);
  const rig = edits.shown ?? initial;
  const [tool, setTool] = useState<RigTool>('move');
  const [kind, setKind] = useState<PartKind>('arm');
  const [chosen, setChosen] = useState<PartRef | null>(null);
  const [hasMissed, setMissed] = useState(false);
  // Undo may have taken it away.
  const part = partsOfRig(rig).find((each) => isEqual(each, chosen));

  const choose = (next: PartRef | null, of = rig): void => {
    setChosen(next);
    if (next) onPick?.(kindOfPart(of, next));
  };
  const take = (added: Added | null): void => {
    setMissed(!added);
    if (!added) return;
    edits.settle(added[0]);
    choose(added[1], added[0]);
    setTool('move');
  };
  const trace = (path: readonly Point[]): void => {
    if (tool === 'add')
      take(
        alphaAt(drawing.sketch.pixels, path[0]) > 0
          ? addPart(rig, kind, path[0], path[path.length - 1])
          : null,
      );
    else if (tool === 'lasso') take(addCutOut(rig, path, drawing.sketch));
    else edits.settle(paintRigid(rig, path, RIGID_BRUSH, tool === 'rigid', drawing.sketch));
  };
  const findAgain = (): void =>
    editor.perform(async () =>
      edits.settle((await riggedDrawingOf(drawing.frame, undefined, editor.engine.context())).rig),
    );

  return (
    <section className="rig-editor" aria-label={t('rig.title')}>
      <div className="rig-bar">
        <Segmented
          label={t('tool.label')}
          value={tool}
          options={(Object.entries(TOOLS) as [RigTool, LucideIcon][]).map(([value, Icon]) => ({
            value,
            label: t(`rig.${value}`),
            face: (
              <span title={t(`rig.${value}`)}>
                <Icon size={16} aria-hidden />
              </span>
            ),
          }))}
          onChange={(next) => (setTool(next), setMissed(false))}
        />
        {tool === 'add' ? (
          <Select
            label={t('rig.kind')}
            isLabelHidden
            value={kind}
            options={KINDS.map((value) => ({ value, label: t(`part.${value}`) }))}
            onChange={setKind}
          />
        ) : (
          tool === 'move' &&
          part && (
            <PartOptions rig={rig} part={part} onChange={edits.settle} onRemoved={() => setChosen(null)} />
          )
        )}
        <span className="rig-history">
          <CommandButton command={edits.undo} />
          <CommandButton command={edits.redo} />
          <IconButton icon={RefreshCw} label={t('rig.findAgain')} onPress={findAgain} />
        </span>
      </div>
      <RigCanvas
        drawing={drawing}
        rig={rig}
        tool={tool}
        part={part}
        edits={edits}
        onChoose={choose}
        onTrace={trace}
      />
      <p className="field-hint" aria-live="polite">
        {t(hasMissed ? (tool === 'add' ? 'rig.offArt' : 'rig.lassoEmpty') : `rig.${tool}Hint`)}
      </p>
      <div className="rig-bar">
        <Select
          label={t('rig.plan')}
          value={rig.plan}
          options={PLANS.map((value) => ({ value, label: t(`plan.${value}`) }))}
          onChange={(plan) => edits.settle({ ...rig, plan })}
        />
        <Select
          label={t('rig.facing')}
          value={rig.facing}
          options={FACINGS.map((value) => ({ value, label: t(`facing.${value}`) }))}
          onChange={(facing) => edits.settle({ ...rig, facing })}
        />
      </div>
    </section>
  );
}

interface PartProps {
  readonly rig: Rig;
  readonly part: PartRef;
  readonly onChange: (rig: Rig) => void;
  readonly onRemoved: () => void;
}

function PartOptions({ rig, part, onChange, onRemoved }: PartProps): ReactNode {
  const { head } = rig;
  return (
    <>
      {part.of === 'limb' && (
        <Select
          label={t('rig.kind')}
          isLabelHidden
          value={rig.limbs[part.at].kind}
          options={LIMB_KINDS.map((value) => ({ value, label: t(`part.${value}`) }))}
          onChange={(kind) => onChange(changeLimb(rig, part.at, { kind }))}
        />
      )}
      {part.of === 'head' && head && (
        <Checkbox
          label={t('rig.hasNeck')}
          isOn={head.hasNeck}
          onChange={(hasNeck) => onChange({ ...rig, head: { ...head, hasNeck } })}
        />
      )}
      <IconButton
        icon={Trash2}
        label={t('rig.remove', { part: t(`part.${kindOfPart(rig, part)}`) })}
        onPress={() => {
          onChange(removePart(rig, part));
          onRemoved();
        }}
      />
    </>
  );
}
