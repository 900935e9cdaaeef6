import { isEqual } from 'es-toolkit';
import { Eraser, MousePointer2, Paintbrush, Plus, RefreshCw, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { riggedDrawingOf } from '../../../arrange/rigging';
import { LIMB_KINDS } from '../../../atlas/pose/kinds';
import { strokeRuns } from '../../../atlas/touches';
import { present } from '../../../helpers/lists';
import { t, type PlainKey } from '../../../messages';
import type { RiggedDrawing } from '../../../motion/puppet/act/fitInCell';
import {
  addPart,
  brushed,
  kindOfPart,
  partsOfRig,
  type Paint,
  type PartKind,
  type PartRef,
} from '../../../motion/puppet/rig/editRig';
import type { Question } from '../../../motion/puppet/rig/questions';
import { alphaAt, type Point } from '../../../pixels/pixels';
import { editor } from '../../page/editor';
import { CommandButton } from '../../parts/CommandButton';
import { Button, IconButton } from '../../ui/Button';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { PartOptions } from './PartOptions';
import { Questions } from './Questions';
import { BRUSH, RigCanvas, type RigTool } from './RigCanvas';
import { useAsking } from './useAsking';
import type { RigEdits } from './useRigEdits';

const TOOLS: Record<RigTool, LucideIcon> = {
  move: MousePointer2,
  add: Plus,
  paint: Paintbrush,
  erase: Eraser,
};
const KINDS = [...LIMB_KINDS, 'eye', 'mouth', 'head'] as const;
const ANSWERS: Record<Question, PartKind> = { eyes: 'eye', mouth: 'mouth', hands: 'arm', feet: 'leg' };
const SECOND_HINTS: Partial<Record<Question, PlainKey>> = { eyes: 'ask.eyesOther', feet: 'ask.feetOther' };

interface Props {
  /** Its rig is the one to start from. */
  readonly drawing: RiggedDrawing;
  readonly edits: RigEdits;
  readonly onPick?: (kind: PartKind) => void;
}

/** The drawing with its parts, and the tools that change them. */
export function RigEditor({ drawing, edits, onPick }: Props): ReactNode {
  const [{ sketch, frame }, [initial]] = [drawing, useState(drawing.rig)];
  const rig = edits.shown ?? initial;
  const [tool, setTool] = useState<RigTool>('move');
  const [kind, setKind] = useState<PartKind>('tail');
  const [paints, setPaints] = useState<Paint['of']>('area');
  const [chosen, setChosen] = useState<PartRef | null>(null);
  const [hasMissed, setMissed] = useState(false);
  // Undo may have taken it away.
  const part = partsOfRig(rig).find((each) => isEqual(each, chosen));
  const choose = (next: PartRef | null, of = rig): void => {
    setChosen(next);
    if (next) onPick?.(kindOfPart(of, next));
  };
  const asking = useAsking(edits.settled ?? initial, (pointed, question) =>
    editor.perform(async () => {
      const { jobs } = editor.engine.context();
      await edits.rework((before = initial) => jobs.pointOut(sketch, before, pointed, true));
      setChosen(question === 'hands' ? { of: 'limb', at: 0 } : null);
      onPick?.(ANSWERS[question]);
    }),
  );

  const at =
    part?.of === 'limb' && rig.limbs[part.at].area ? part.at : rig.limbs.findIndex(({ area }) => area);
  const paintable = present<Paint['of']>([
    at >= 0 && 'area',
    at >= 0 && rig.limbs[at].kind === 'arm' && 'held',
    'rigid',
  ]);
  const paint: Paint =
    paintable.includes(paints) && paints !== 'rigid' ? { of: paints, at } : { of: 'rigid' };
  const isBrush = !asking.question && (tool === 'paint' || tool === 'erase');

  const trace = (path: readonly Point[]): void => {
    if (isBrush) return edits.settle(brushed(rig, paint, strokeRuns(path, BRUSH), tool === 'paint', sketch));
    const isOnArt = alphaAt(sketch.pixels, path[0]) > 0;
    setMissed(!isOnArt);
    if (!isOnArt) return;
    if (asking.question) return asking.answer(path[0]);
    const [added, own] = addPart(rig, kind, path[0], path[path.length - 1]);
    edits.settle(added);
    choose(own, added);
    setTool('move');
  };
  const findAgain = (): void =>
    editor.perform(() =>
      edits.rework(
        async ({ layers } = initial) =>
          (await riggedDrawingOf(frame, undefined, editor.engine.context(), layers)).rig,
      ),
    );
  const hint = (): PlainKey => {
    if (hasMissed) return 'rig.offArt';
    if (asking.question)
      return (asking.isHalfway && SECOND_HINTS[asking.question]) || `ask.${asking.question}Hint`;
    if (isBrush) return `rig.${paint.of}Hint`;
    return tool === 'add' ? 'rig.addHint' : 'rig.moveHint';
  };

  return (
    <section className="rig-editor" aria-label={t('rig.title')}>
      <div className="rig-bar">
        <Questions rig={rig} asking={asking} />
        <span className="rig-history">
          <CommandButton command={edits.undo} />
          <CommandButton command={edits.redo} />
          <IconButton icon={RefreshCw} label={t('rig.findAgain')} onPress={findAgain} />
        </span>
      </div>
      <div className="rig-prompt" data-asking={!!asking.question}>
        <p aria-live="polite">{t(hint())}</p>
        {asking.question && (
          <Button look="small" onPress={() => (setMissed(false), asking.skip())}>
            {t('ask.skip')}
          </Button>
        )}
      </div>
      <RigCanvas
        drawing={drawing}
        rig={rig}
        tool={asking.question ? 'point' : tool}
        part={isBrush && paint.of !== 'rigid' ? { of: 'limb', at } : part}
        edits={edits}
        onChoose={choose}
        onTrace={trace}
      />
      <div className="rig-bar">
        <Segmented
          label={t('tool.label')}
          value={asking.question ? 'point' : tool}
          options={(Object.entries(TOOLS) as [RigTool, LucideIcon][]).map(([value, Icon]) => ({
            value,
            label: t(`rig.${value}`),
            face: (
              <span title={t(`rig.${value}`)}>
                <Icon size={16} aria-hidden />
              </span>
            ),
          }))}
          onChange={(next) => (setTool(next as RigTool), asking.ask(undefined), setMissed(false))}
        />
        {isBrush && (
          <Select
            label={t('rig.paints')}
            isLabelHidden
            value={paint.of}
            options={paintable.map((value) => ({
              value,
              label: value === 'area' ? t(`part.${rig.limbs[at].kind}`) : t(`part.${value}`),
            }))}
            onChange={setPaints}
          />
        )}
        {!asking.question && tool === 'add' && (
          <Select
            label={t('rig.kind')}
            isLabelHidden
            value={kind}
            options={KINDS.map((value) => ({ value, label: t(`part.${value}`) }))}
            onChange={setKind}
          />
        )}
        {!asking.question && tool === 'move' && part && (
          <PartOptions
            rig={rig}
            part={part}
            onChange={(next) => (
              edits.settle(next),
              partsOfRig(next).length < partsOfRig(rig).length && setChosen(null)
            )}
          />
        )}
      </div>
    </section>
  );
}
