import { useState, type ReactNode } from 'react';
import { msg, t } from '../../../messages';
import { alignOnLandmarks, type Axes } from '../../../motion/landmark';
import { heldCommands } from '../../features/frames/heldCommands';
import { PoseOptions } from '../../features/puppet/PoseOptions';
import { Paints } from '../../features/retouch/Paints';
import { commit } from '../../model/document';
import { brushOf, isPainting, useTools } from '../../model/tools';
import { CommandButton } from '../../parts/CommandButton';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Segmented } from '../../ui/Segmented';
import { Slider } from '../../ui/Slider';

const AXES: readonly Axes[] = ['both', 'x', 'y'];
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
          onChange={(size) => useTools.setState({ sizes: { ...sizes, [kind]: size } })}
        />
      )}
      {tool === 'brush' && (
        <Slider
          label={t('tool.opacity')}
          least={5}
          most={100}
          value={Math.round(100 * opacity)}
          text={`${Math.round(100 * opacity)}%`}
          onChange={(percent) => useTools.setState({ opacity: percent / 100 })}
        />
      )}
      {(tool === 'fill' || tool === 'wand') && (
        <Slider
          label={t('tool.tolerance')}
          least={0}
          most={MOST_TOLERANCE}
          value={tolerance}
          onChange={(next) => useTools.setState({ tolerance: next })}
        />
      )}
      {isPainting(tool) && <Paints />}
      {(tool === 'lasso' || tool === 'wand' || tool === 'move') &&
        (marked ? <MarkedOptions /> : tool !== 'move' && t(`tool.${tool}Hint`))}
      {tool === 'restore' && (
        <Checkbox
          label={t('tool.reveal')}
          isOn={revealsBackground}
          onChange={(isOn) => useTools.setState({ revealsBackground: isOn })}
        />
      )}
      {(tool === 'piece' || tool === 'eyedropper') && t(`tool.${tool}Hint`)}
      {tool === 'pose' && <PoseOptions />}
      {tool === 'landmark' && <LandmarkOptions />}
    </div>
  );
}

function MarkedOptions(): ReactNode {
  return (
    <>
      <div className="tool-strip" role="group" aria-label={t('keys.held')}>
        {Object.values(heldCommands).map((command) => (
          <CommandButton key={command.label} command={command} />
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
        onPress={() => commit(msg('tool.align'), alignOnLandmarks(landmarks, [...landmarks.keys()][0], axes))}
      >
        {t('tool.align')}
      </Button>
    </>
  );
}
