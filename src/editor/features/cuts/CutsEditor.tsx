import { useCallback, useState, type ReactNode } from 'react';
import type { Cutting, Picture } from '../../../atlas/project';
import { BACKDROPS } from '../../../browser/backdrops';
import type { Context } from '../../../core/engine';
import { keyedOn } from '../../../cutout/background/recipes';
import type { OnProgress } from '../../../import/context';
import { baseName } from '../../../helpers/paths';
import { msg, say, t } from '../../../messages';
import { colourOf } from '../../../pixels/colour';
import { sameRect } from '../../../pixels/geometry';
import type { Point, Rect } from '../../../pixels/pixels';
import { editor } from '../../page/editor';
import { BackdropSwitch } from '../../parts/BackdropSwitch';
import { BackgroundForm, type Picking } from '../../parts/BackgroundForm';
import { PixelsCanvas } from '../../parts/PixelsCanvas';
import { RowSelect } from '../../parts/RowSelect';
import type { Work } from '../../parts/useWork';
import { WorkProgress } from '../../parts/WorkProgress';
import { Button } from '../../ui/Button';
import { pointIn } from '../../ui/followDrag';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { Slider } from '../../ui/Slider';
import { useComputed } from '../../ui/useComputed';
import { BoxButtons } from './BoxButtons';
import { boxesOf, withBoxes, withStroke } from './boxEdits';
import { CutBoxes } from './CutBoxes';
import { cutOutPicture, methodOf, METHODS, wholePicture, withBoxesFound, withMethod } from './pictures';
import { StrokeLayer } from './StrokeLayer';

/** Narrower than this, a picture is shown enlarged, and should not be blurred. */
const SMALL_PICTURE_PX = 600;

/** A fringe or a hole shows best on a colour that the art does not have. */
const PROOF_BACKDROPS = [...BACKDROPS, 'vivid'] as const;
const TOOLS = ['boxes', 'keep', 'remove'] as const;
/** As a share of the picture's shorter side. */
const BRUSH = { least: 0.005, usual: 0.025, most: 0.12, step: 0.005 };

interface Props {
  readonly source: Picture;
  readonly cutting: Cutting;
  readonly onChange: (cutting: Cutting) => void;
  readonly work: Work;
  readonly children: ReactNode;
}

/** One picture, with its cuts over it and its background's settings beside it. `children` go under those. */
export function CutsEditor({ source, cutting, onChange, work, children }: Props): ReactNode {
  const [tool, setTool] = useState<(typeof TOOLS)[number]>('boxes');
  const [brush, setBrush] = useState(BRUSH.usual);
  const [side, setSide] = useState<'before' | 'after'>('after');
  const [backdrop, setBackdrop] = useState<(typeof PROOF_BACKDROPS)[number]>(editor.screen.state.backdrop);
  const [zoom, setZoom] = useState(1);
  const [picking, setPicking] = useState<Picking>(null);
  const [chosen, setChosen] = useState<readonly Rect[]>([]);
  const { background, lines } = cutting;
  const boxes = boxesOf(cutting);
  const selected = boxes.filter((box) => chosen.some((each) => sameRect(each, box)));
  const before = useComputed(
    useCallback((signal: AbortSignal) => wholePicture(source, editor.engine.context({ signal })), [source]),
  );
  const after = useComputed(
    useCallback(
      (signal: AbortSignal) => cutOutPicture(source, cutting, editor.engine.context({ signal })),
      [source, cutting],
    ),
  );
  const [hasOwnBoxes, setHasOwnBoxes] = useState(false);
  const rework = (next: (context: Context, onProgress: OnProgress) => Promise<Cutting>): void =>
    work.start(async (signal, onProgress) =>
      onChange(await next(editor.engine.context({ signal }), onProgress)),
    );
  const changeBoxes = (next: Cutting, nowChosen: readonly Rect[]): void => {
    setChosen(nowChosen);
    if (next === cutting) return;
    onChange(next);
    setHasOwnBoxes(true);
  };
  const pick = ({ x, y }: Point): void => {
    if (!before.value) return;
    const colour = colourOf(before.value, y * source.width + x);
    const picked =
      picking === 'key'
        ? keyedOn(colour, background)
        : { ...background, protect: [...background.protect, colour] };
    onChange({ ...cutting, background: picked });
    setPicking(null);
  };
  const problem = work.problem ?? before.problem ?? after.problem;
  const radius = Math.max(1, Math.round(brush * Math.min(source.width, source.height)));
  const method = methodOf(cutting);
  return (
    <>
      <div className="cuts-main" inert={work.isBusy}>
        <div className="button-row">
          <Segmented
            label={t('cuts.tool')}
            value={tool}
            onChange={setTool}
            options={TOOLS.map((value) => ({ value, label: t(`cuts.tool.${value}`) }))}
          />
          {tool === 'boxes' ? (
            <BoxButtons
              source={source}
              cutting={cutting}
              selected={selected}
              onChange={changeBoxes}
              onFindAgain={() => {
                setHasOwnBoxes(false);
                rework((context) => withBoxesFound(source, cutting, context));
              }}
            />
          ) : (
            <>
              <Slider
                label={t('tool.size')}
                least={BRUSH.least}
                most={BRUSH.most}
                step={BRUSH.step}
                value={brush}
                text={`${2 * radius} px`}
                onChange={setBrush}
              />
              <Button
                look="small"
                isDisabled={!cutting.strokes?.length}
                onPress={() => onChange({ ...cutting, strokes: [] })}
              >
                {t('cuts.clearStrokes')}
              </Button>
            </>
          )}
        </div>
        {source.doubt && (
          <p className="callout" data-tone="warning">
            {t(`doubt.${source.doubt}`, { file: baseName(source.name) })} {t(`cuts.mend.${source.doubt}`)}
          </p>
        )}
        <div className="cuts-stage" aria-busy={after.isStale || work.isBusy}>
          <div
            data-backdrop={backdrop}
            style={{
              aspectRatio: `${source.width} / ${source.height}`,
              width: `calc(${zoom} * min(100cqw, ${(100 * source.width) / source.height}cqh))`,
              imageRendering: source.width < SMALL_PICTURE_PX * zoom ? 'pixelated' : undefined,
            }}
          >
            {(tool === 'keep' || (tool === 'boxes' && hasOwnBoxes)) && (
              <PixelsCanvas className="cuts-ghost" pixels={before.value} size={source} />
            )}
            <PixelsCanvas
              pixels={side === 'before' || picking ? before.value : after.value}
              size={source}
              data-picking={!!picking}
              onClick={(event) => picking && pick(pointIn(event.currentTarget, source, event))}
            />
            {!picking && tool === 'boxes' && (
              <CutBoxes
                size={source}
                boxes={boxes}
                selected={selected}
                onChange={(next, nowChosen) =>
                  changeBoxes(next === boxes ? cutting : withBoxes(cutting, next), nowChosen)
                }
              />
            )}
            {!picking && tool !== 'boxes' && (
              <StrokeLayer
                size={source}
                kind={tool}
                radius={radius}
                onStroke={(stroke) => onChange(withStroke(cutting, stroke, source))}
              />
            )}
          </div>
        </div>
        <div className="button-row">
          <Segmented
            label={t('cuts.view')}
            value={side}
            onChange={setSide}
            options={(['before', 'after'] as const).map((value) => ({ value, label: t(`cuts.${value}`) }))}
          />
          <BackdropSwitch value={backdrop} choices={PROOF_BACKDROPS} onChange={setBackdrop} />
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
        <p className={problem ? 'field-error' : 'field-hint'} role={problem ? 'alert' : undefined}>
          {problem ? say(problem) : t(picking ? 'background.pickHint' : `cuts.hint.${tool}`)}
        </p>
      </div>
      <div className="form cuts-side">
        <Select
          label={t('background.title')}
          value={method}
          options={METHODS.map((value) => ({ value, label: t(`background.method.${value}`) }))}
          onChange={(next) =>
            rework(async (context, onProgress) => {
              const changed = await withMethod(source, cutting, next, context, onProgress);
              return hasOwnBoxes ? changed : withBoxesFound(source, changed, context);
            })
          }
        />
        {work.isBusy && <WorkProgress work={work} />}
        {method === 'key' && (
          <BackgroundForm
            background={background}
            picking={picking}
            onPick={setPicking}
            onChange={(next) => onChange({ ...cutting, background: next })}
          />
        )}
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
