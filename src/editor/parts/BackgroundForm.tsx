import { Pipette, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Background } from '../../atlas/project';
import { keyedOn, TOLERANCE } from '../../cutout/background/recipes';
import { middleOf } from '../../cutout/keyer/recipe';
import { t } from '../../messages';
import { hexOf, parseHex } from '../../pixels/colour';
import { Button } from '../ui/Button';
import { Select } from '../ui/Select';
import { Slider } from '../ui/Slider';

export type Picking = 'key' | 'protect' | null;

interface Props {
  readonly background: Background;
  /** Absent where there is no picture to pick from. */
  readonly picking?: Picking;
  readonly onPick?: (picking: Picking) => void;
  readonly onChange: (background: Background) => void;
}

const GAP_CHOICES = ['judge', 'clear', 'keep'] as const;

export function BackgroundForm({ background, picking, onPick, onChange }: Props): ReactNode {
  const { key, tolerance, protect, gaps } = background;
  const picker = (kind: NonNullable<Picking>, label: string): ReactNode =>
    onPick && (
      <Button
        look="small"
        icon={Pipette}
        aria-pressed={picking === kind}
        onPress={() => onPick(picking === kind ? null : kind)}
      >
        {label}
      </Button>
    );
  return (
    <>
      <div className="button-row">
        <input
          type="color"
          aria-label={t('background.key')}
          value={hexOf(key ? middleOf(key) : [255, 255, 255])}
          onChange={({ target }) => onChange(keyedOn(parseHex(target.value), background))}
        />
        {picker('key', t('background.pickKey'))}
      </div>
      {key && (
        <>
          <Slider
            label={t('background.tolerance')}
            least={0}
            most={TOLERANCE.most}
            value={tolerance}
            onChange={(next) => onChange({ ...background, tolerance: next })}
          />
          <div className="button-row" role="group" aria-label={t('background.protected')}>
            {picker('protect', t('background.protect'))}
            {protect.map((colour, at) => (
              <Button
                key={at}
                look="small"
                aria-label={t('background.unprotect', { colour: hexOf(colour) })}
                onPress={() => onChange({ ...background, protect: protect.toSpliced(at, 1) })}
              >
                <span className="swatch" style={{ background: hexOf(colour) }} /> <X size={12} aria-hidden />
              </Button>
            ))}
          </div>
          <Select
            label={t('background.gaps')}
            value={gaps}
            options={GAP_CHOICES.map((value) => ({ value, label: t(`background.gaps.${value}`) }))}
            onChange={(next) => onChange({ ...background, gaps: next })}
          />
        </>
      )}
    </>
  );
}
