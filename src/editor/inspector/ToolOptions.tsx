import { useState, type ReactNode } from 'react';
import { msg, t } from '../../messages';
import { alignOnLandmarks, type Axes } from '../../motion/landmark';
import { hexOf, parseHex } from '../../pixels/colour';
import { commit } from '../state/document';
import { brushOf, useTools } from '../state/tools';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Checkbox';
import { Segmented } from '../ui/Segmented';
import { Slider } from '../ui/Slider';

const AXES: readonly Axes[] = ['both', 'x', 'y'];
const MOST_BRUSH_PX = 48;

/** A key can choose a tool while its options lie below the fold. */
const reveal = (options: Element | null): void => void options?.scrollIntoView({ block: 'nearest' });

export function ToolOptions(): ReactNode {
  const { tool, sizes, colour, revealsBackground } = useTools();
  const kind = brushOf(tool);
  if (tool === 'move') return null;
  return (
    <div key={tool} ref={reveal} className="tool-options">
      {kind && (
        <Slider
          label={t('tool.size')}
          least={1}
          most={MOST_BRUSH_PX}
          value={sizes[kind]}
          onChange={(size) => useTools.setState({ sizes: { ...sizes, [kind]: size } })}
        />
      )}
      {tool === 'paint' && (
        <input
          type="color"
          aria-label={t('tool.colour')}
          value={hexOf(colour)}
          onChange={({ target }) => useTools.setState({ colour: parseHex(target.value) })}
        />
      )}
      {tool === 'restore' && (
        <Checkbox
          label={t('tool.reveal')}
          isOn={revealsBackground}
          onChange={(isOn) => useTools.setState({ revealsBackground: isOn })}
        />
      )}
      {(tool === 'piece' || tool === 'eyedropper') && t(`tool.${tool}Hint`)}
      {tool === 'landmark' && <LandmarkOptions />}
    </div>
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
