import { useState, type ReactNode } from 'react';
import { alignOnLandmarks, type Axes } from '../../../atlas/edits/landmarks';
import { msg, t } from '../../../messages';
import { brushOf, isPainting } from '../../model/tools';
import { editor } from '../../page/editor';
import { useTools } from '../../page/hooks';
import { CommandButton } from '../../parts/CommandButton';
import { Slot } from '../../parts/Slot';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Segmented } from '../../ui/Segmented';
import { Slider } from '../../ui/Slider';
import { Paints } from './Paints';

const AXES: readonly Axes[] = ['both', 'x', 'y'];
const HELD_COMMANDS = [
  'held.flip',
  'held.flipOver',
  'held.turnLeft',
  'held.turnRight',
  'held.duplicate',
  'held.remove',
  'held.unmark',
] as const;
const MOST_BRUSH_PX = 48;
const MOST_TOLERANCE = 200;

/** A key can choose a tool while its options lie below the fold. */
const reveal = (options: Element | null): void => void options?.scrollIntoView({ block: 'nearest' });

export function ToolOptions(): ReactNode {
  const { tool, sizes, opacity, tolerance, marked, revealsBackground } = useTools();
  const kind = brushOf(tool);
  if (tool === 'move' && !marked) return null;
  return (
    <div key={tool} ref={reveal} className="tool-options">
      <strong>{t(`tool.${tool}`)}</strong>
      {kind && (
        <Slider
          label={t('tool.size')}
          least={1}
          most={MOST_BRUSH_PX}
          value={sizes[kind]}
          onChange={(size) => editor.tools.set({ sizes: { ...sizes, [kind]: size } })}
        />
      )}
      {tool === 'brush' && (
        <Slider
          label={t('tool.opacity')}
          least={5}
          most={100}
          value={Math.round(100 * opacity)}
          text={`${Math.round(100 * opacity)}%`}
          onChange={(percent) => editor.tools.set({ opacity: percent / 100 })}
        />
      )}
      {(tool === 'fill' || tool === 'wand') && (
        <Slider
          label={t('tool.tolerance')}
          least={0}
          most={MOST_TOLERANCE}
          value={tolerance}
          onChange={(next) => editor.tools.set({ tolerance: next })}
        />
      )}
      {isPainting(tool) && <Paints />}
      {(tool === 'lasso' || tool === 'wand' || tool === 'move') &&
        (marked ? <MarkedOptions /> : tool !== 'move' && t(`tool.${tool}Hint`))}
      {tool === 'restore' && (
        <Checkbox
          label={t('tool.reveal')}
          isOn={revealsBackground}
          onChange={(isOn) => editor.tools.set({ revealsBackground: isOn })}
        />
      )}
      {(tool === 'piece' || tool === 'eyedropper') && t(`tool.${tool}Hint`)}
      <Slot name="toolOptions" />
      {tool === 'landmark' && <LandmarkOptions />}
    </div>
  );
}

function MarkedOptions(): ReactNode {
  return (
    <>
      <div className="tool-strip" role="group" aria-label={t('keys.held')}>
        {HELD_COMMANDS.map((command) => (
          <CommandButton key={command} command={command} />
        ))}
      </div>
      <span className="field-hint">{t('held.hint')}</span>
    </>
  );
}

function LandmarkOptions(): ReactNode {
  const landmarks = useTools((tools) => tools.landmarks);
  const [axes, setAxes] = useState<Axes>('both');
  if (landmarks.size === 0) return t('tool.landmarkHint');
  return (
    <>
      <span className="field-hint">{t('tool.landmarkCheck')}</span>
      <Segmented
        label={t('tool.axes')}
        value={axes}
        onChange={setAxes}
        options={AXES.map((value) => ({ value, label: t(`tool.axes.${value}`) }))}
      />
      <Button
        look="primary small"
        onPress={() =>
          editor.commit(msg('tool.align'), alignOnLandmarks(landmarks, [...landmarks.keys()][0], axes))
        }
      >
        {t('tool.align')}
      </Button>
    </>
  );
}
