import { clamp, isEqual } from 'es-toolkit';
import {
  useCallback,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent as PressEvent,
  type ReactNode,
} from 'react';
import { toSketch } from '../../../atlas/pose/mesh';
import { elbowOf } from '../../../atlas/pose/bones';
import { hangs } from '../../../atlas/pose/kinds';
import type { Rig } from '../../../atlas/pose/poseSchema';
import { artRect, keyOf } from '../../../atlas/project';
import { t } from '../../../messages';
import type { RiggedDrawing } from '../../../motion/puppet/act/fitInCell';
import {
  colourOfPart,
  kindOfPart,
  movePin,
  partsOfRig,
  pinsOfPart,
  removePart,
  type PartRef,
  type PinName,
} from '../../../motion/puppet/rig/editRig';
import { bottomOf, centreOf, distanceBetween, inset, rightOf } from '../../../pixels/geometry';
import { wholeOf, type Point } from '../../../pixels/pixels';
import type { Run } from '../../../pixels/regions';
import { plus, times } from '../../../pixels/vectors';
import { editor } from '../../page/editor';
import { PixelsCanvas } from '../../parts/PixelsCanvas';
import { followDrag } from '../../ui/followDrag';
import { useComputed } from '../../ui/useComputed';
import type { RigEdits } from './useRigEdits';

export type RigTool = 'move' | 'add' | 'paint' | 'erase';

/** In sketch pixels. */
export const BRUSH = 4;
const MARGIN = 10;
const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Props {
  readonly drawing: RiggedDrawing;
  readonly rig: Rig;
  readonly tool: RigTool | 'point';
  readonly part: PartRef | undefined;
  readonly edits: RigEdits;
  readonly onChoose: (part: PartRef | null) => void;
  /** The path of a press with any tool but Move. */
  readonly onTrace: (path: readonly Point[]) => void;
}

const listed = (points: readonly Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');

const pathOf = (runs: readonly Run[] = []): string =>
  runs.map(([y, from, to]) => `M${from} ${y}H${to}v1H${from}z`).join('');

export function RigCanvas({
  drawing: { frame, sketch },
  rig,
  tool,
  part,
  edits,
  onChoose,
  onTrace,
}: Props): ReactNode {
  const surface = useRef<SVGSVGElement>(null);
  const [path, setPath] = useState<readonly Point[]>([]);
  const { value: art } = useComputed(
    useCallback(
      () => editor.compositor.arts.pixelsOf({ art: frame.art, name: frame.name }),
      [frame.art, frame.name],
    ),
  );
  const view = inset(wholeOf(sketch.pixels), -MARGIN);
  const area = artRect(frame.art);
  // Where a key would click.
  const [cursor, setCursor] = useState(centreOf(view));

  const inView = ({ x, y }: Point): Point => ({
    x: clamp(x, view.x, rightOf(view)),
    y: clamp(y, view.y, bottomOf(view)),
  });
  const pointOf = ({ clientX, clientY }: { clientX: number; clientY: number }): Point =>
    inView(new DOMPoint(clientX, clientY).matrixTransform(surface.current?.getScreenCTM()?.inverse()));

  const press = (event: PressEvent): void => {
    if (event.button !== 0) return;
    if (tool === 'move') return onChoose(null);
    if (tool === 'point') return onTrace([pointOf(event)]);
    const traced = [pointOf(event)];
    followDrag(event.nativeEvent, {
      move: (at) => {
        if (distanceBetween(traced[traced.length - 1], pointOf(at)) >= 2) traced.push(pointOf(at));
        setPath([...traced]);
      },
      drop: (at) => onTrace([...traced, pointOf(at)]),
      end: () => setPath([]),
    });
  };

  const keyCursor = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (event.target !== surface.current || !(step ?? [' ', 'Enter'].includes(event.key))) return;
    event.preventDefault();
    if (step) setCursor(inView(plus(cursor, times(step, event.shiftKey ? 10 : 2))));
    else onTrace([cursor]);
  };

  const dragPin = (event: PressEvent, each: PartRef, pin: PinName): void => {
    event.stopPropagation();
    const rigAt = (at: PointerEvent): Rig => movePin(rig, each, pin, pointOf(at));
    followDrag(event.nativeEvent, {
      move: (at) => edits.show(rigAt(at)),
      drop: (at) => edits.settle(rigAt(at)),
      end: () => edits.show(undefined),
    });
  };
  const keyPin = (event: KeyboardEvent, each: PartRef, pin: PinName, at: Point): void => {
    const step = ARROWS[event.key];
    if (step)
      edits.settle(
        movePin(rig, each, pin, inView(plus(at, times(step, event.shiftKey ? 5 : 1)))),
        keyOf({ each, pin }),
      );
    else if (event.key === 'Delete' || event.key === 'Backspace') {
      edits.settle(removePart(rig, each));
      onChoose(null);
    } else return;
    event.preventDefault();
  };

  return (
    <svg
      ref={surface}
      className="rig-canvas"
      data-backdrop="chosen"
      data-tool={tool}
      role="group"
      aria-label={t('rig.pins')}
      viewBox={[view.x, view.y, view.width, view.height].join(' ')}
      onPointerDown={press}
      onClick={(event) => tool !== 'move' && tool !== 'point' && onTrace([pointOf(event)])}
      tabIndex={tool === 'move' ? undefined : 0}
      onKeyDown={keyCursor}
    >
      <foreignObject
        {...toSketch(rig.space, area)}
        width={area.width * rig.space.scale}
        height={area.height * rig.space.scale}
      >
        <PixelsCanvas pixels={art} data-crisp={!!sketch.block} />
      </foreignObject>
      <path className="rig-rigid" d={pathOf(rig.rigid)} />
      {partsOfRig(rig).map((each) => (
        <g
          key={keyOf(each)}
          className="rig-part"
          color={colourOfPart(kindOfPart(rig, each))}
          data-chosen={isEqual(each, part)}
        >
          <PartShape rig={rig} part={each} />
          {pinsOfPart(rig, each).map(([pin, at]) => (
            <circle
              key={pin}
              className="rig-pin"
              data-pin={pin}
              cx={at.x}
              cy={at.y}
              role="button"
              tabIndex={0}
              aria-label={t(`pin.${pin}`, { part: t(`part.${kindOfPart(rig, each)}`) })}
              onFocus={() => onChoose(each)}
              onPointerDown={(event) => (onChoose(each), dragPin(event, each, pin))}
              onKeyDown={(event) => keyPin(event, each, pin, at)}
            >
              <title>{t(`pin.${pin}`, { part: t(`part.${kindOfPart(rig, each)}`) })}</title>
            </circle>
          ))}
        </g>
      ))}
      {path.length > 0 && (
        <polyline
          className="rig-trace"
          points={listed(tool === 'add' ? [path[0], path[path.length - 1]] : [path[0], ...path])}
          strokeWidth={tool === 'add' ? 1.2 : 2 * BRUSH}
        />
      )}
      <circle className="rig-cursor" cx={cursor.x} cy={cursor.y} r={BRUSH} />
    </svg>
  );
}

function PartShape({
  rig: { head, eyes, limbs },
  part,
}: {
  readonly rig: Rig;
  readonly part: PartRef;
}): ReactNode {
  if (part.of === 'head')
    return head && <circle className="rig-line" cx={head.x} cy={head.y} r={head.radius} />;
  if (part.of === 'eye') {
    const { x, y, radiusX, radiusY } = eyes[part.at];
    return <ellipse className="rig-line" cx={x} cy={y} rx={radiusX} ry={radiusY} />;
  }
  if (part.of !== 'limb') return null;
  const limb = limbs[part.at];
  return (
    <>
      <path className="rig-area" data-hangs={hangs(limb)} d={pathOf(limb.area)} />
      <path className="rig-rigid" d={pathOf(limb.held)} />
      {!hangs(limb) && (
        <polyline className="rig-line" points={listed([limb.root, elbowOf(limb), limb.tip])} />
      )}
    </>
  );
}
