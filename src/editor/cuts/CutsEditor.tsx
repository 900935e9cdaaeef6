import { Plus } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { Cutting, Picture } from '../../atlas/project';
import type { Backdrop } from '../../browser/backdrops';
import { keyedOn } from '../../cutout/background/estimateBackground';
import { msg, say, t } from '../../messages';
import { colourOf } from '../../pixels/colour';
import { inset, unionOf } from '../../pixels/geometry';
import { wholeOf, type Point, type Rect } from '../../pixels/pixels';
import { perform } from '../commands/dispatch';
import { BackdropSwitch } from '../ui/BackdropSwitch';
import { Button } from '../ui/Button';
import { pointIn } from '../ui/followDrag';
import { PixelsCanvas } from '../ui/PixelsCanvas';
import { RowSelect } from '../ui/RowSelect';
import { Segmented } from '../ui/Segmented';
import { Slider } from '../ui/Slider';
import { useComputed } from '../ui/useComputed';
import { BackgroundForm, type Picking } from './BackgroundForm';
import { boxesOf, halvesOf, withBoxes } from './boxEdits';
import { CutBoxes } from './CutBoxes';
import { cutOutPicture, findBoxes, wholePicture } from './pictures';

/** Narrower than this, a picture is shown enlarged, and should not be blurred. */
const SMALL_PICTURE_PX = 600;

interface Props {
  readonly source: Picture;
  readonly cutting: Cutting;
  readonly onChange: (cutting: Cutting) => void;
  readonly children: ReactNode;
}

/** One picture, with its cuts over it and its background's settings beside it. `children` go under those. */
export function CutsEditor({ source, cutting, onChange, children }: Props): ReactNode {
  const [side, setSide] = useState<'before' | 'after'>('after');
  const [backdrop, setBackdrop] = useState<Backdrop>('checker');
  const [zoom, setZoom] = useState(1);
  const [picking, setPicking] = useState<Picking>(null);
  const [selected, setSelected] = useState<readonly Rect[]>([]);
  const { background, lines } = cutting;
  const boxes = boxesOf(cutting);
  const before = useComputed(useCallback(() => wholePicture(source), [source]));
  const after = useComputed(useCallback(() => cutOutPicture(source, cutting), [source, cutting]));

  const setBoxes = (next: readonly Rect[], chosen: readonly Rect[]): void => {
    if (next !== boxes) onChange(withBoxes(cutting, next));
    setSelected(chosen);
  };
  const replaceSelected = (next: readonly Rect[]): void =>
    setBoxes([...boxes.filter((box) => !selected.includes(box)), ...next], next);
  const pick = ({ x, y }: Point): void => {
    if (!before.value) return;
    const colour = colourOf(before.value, y * source.width + x);
    onChange({
      ...cutting,
      background:
        picking === 'key'
          ? keyedOn(colour, background)
          : { ...background, protect: [...background.protect, colour] },
    });
    setPicking(null);
  };
  const addBox = (): void => {
    const box = inset(wholeOf(source), Math.floor(Math.min(source.width, source.height) / 3));
    setBoxes([...boxes, box], [box]);
  };
  const problem = before.problem ?? after.problem;

  return (
    <>
      <div className="cuts-main">
        <div className="button-row">
          <Button look="small" icon={Plus} onPress={addBox}>
            {t('cuts.add')}
          </Button>
          <Button
            look="small"
            isDisabled={selected.length === 0}
            onPress={() => replaceSelected(selected.flatMap(halvesOf))}
          >
            {t('cuts.split')}
          </Button>
          <Button
            look="small"
            isDisabled={selected.length < 2}
            onPress={() => replaceSelected([unionOf(selected)])}
          >
            {t('cuts.merge')}
          </Button>
          <Button look="small" isDisabled={selected.length === 0} onPress={() => replaceSelected([])}>
            {t('cuts.remove')}
          </Button>
          <Button
            look="small"
            onPress={() => perform(async () => setBoxes(await findBoxes(source, background), []))}
          >
            {t('cuts.findAgain')}
          </Button>
          <span className="spacer" />
          <Segmented
            label={t('cuts.view')}
            value={side}
            onChange={setSide}
            options={(['before', 'after'] as const).map((value) => ({ value, label: t(`cuts.${value}`) }))}
          />
          <BackdropSwitch value={backdrop} onChange={setBackdrop} />
        </div>
        <div className="cuts-stage" aria-busy={after.isStale}>
          <div
            data-backdrop={backdrop}
            style={{
              aspectRatio: `${source.width} / ${source.height}`,
              width: `calc(${zoom} * min(100cqw, ${(100 * source.width) / source.height}cqh))`,
              imageRendering: source.width < SMALL_PICTURE_PX * zoom ? 'pixelated' : undefined,
            }}
          >
            <PixelsCanvas
              pixels={side === 'before' || picking ? before.value : after.value}
              size={source}
              data-picking={!!picking}
              onClick={(event) => picking && pick(pointIn(event.currentTarget, source, event))}
            />
            {!picking && <CutBoxes size={source} boxes={boxes} selected={selected} onChange={setBoxes} />}
          </div>
        </div>
        <div className="button-row">
          <p className={problem ? 'field-error' : 'field-hint'}>
            {problem ? say(problem) : t(picking ? 'background.pickHint' : 'cuts.hint')}
          </p>
          <span className="spacer" />
          <Slider
            label={t('cuts.zoom')}
            least={1}
            most={6}
            step={0.5}
            value={zoom}
            text={`×${zoom}`}
            onChange={setZoom}
          />
        </div>
      </div>
      <div className="form cuts-side">
        <BackgroundForm
          background={background}
          picking={picking}
          onPick={setPicking}
          onChange={(next) => onChange({ ...cutting, background: next })}
        />
        {children}
        <h3 className="section-title">{t('cuts.rows')}</h3>
        {lines.map((line, at) => (
          <RowSelect
            key={at}
            label={t('cuts.row', {
              number: at + 1,
              figures: msg('cuts.count', { count: line.boxes.length }),
            })}
            value={line.to}
            onChange={(to) => onChange({ ...cutting, lines: lines.with(at, { ...line, to }) })}
          />
        ))}
      </div>
    </>
  );
}
