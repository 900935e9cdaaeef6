import { clamp } from 'es-toolkit';
import { useEffect, useMemo, useRef, useState, type PointerEvent as PressEvent, type ReactNode } from 'react';
import { mirroredLook } from '../../../atlas/edits/rows';
import { CELL } from '../../../atlas/grid';
import type { RenderedCells } from '../../../atlas/renderedCell';
import { rowName } from '../../../atlas/rows';
import { followPointer } from '../../../browser/gaze';
import { Playback } from '../../../browser/playback';
import {
  dragDirection,
  rowOfExtraEvent,
  scheduleIn,
  stateIn,
  type Direction,
  type HostEvent,
  type PlayedPet,
  type Settings,
} from '../../../hosts/player';
import type { PlayingTarget } from '../../../hosts/target';
import { say, t } from '../../../messages';
import type { Point } from '../../../pixels/pixels';
import { CellCanvas } from '../../parts/CellCanvas';
import { clientPoint, followDrag } from '../../ui/followDrag';

interface Props {
  readonly target: PlayingTarget;
  readonly pet: PlayedPet;
  readonly cells: RenderedCells;
  readonly settings: Settings;
  /** A new object restarts the state, even for the same event. */
  readonly fired: { readonly event: HostEvent };
}

/** One host's desktop: the pet at its real size, to be hovered, dragged and looked at. */
export function HostPet({ target, pet, cells, settings, fired }: Props): ReactNode {
  const { player } = target;
  const [isHovered, setIsHovered] = useState(false);
  const [drag, setDrag] = useState<Direction | null>(null);
  const [offset, setOffset] = useState<Point>({ x: 0, y: 0 });
  const [shown, setShown] = useState({ cell: 0, isIntro: false });
  const [look, setLook] = useState<number | null>(null);
  const [desk, body] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];

  const state = stateIn(player, { ...fired, isHovered, drag }, pet);
  const isDragged = drag !== null;
  // Size and flipping do not restart a state.
  const { waitingMs, revision } = settings;
  const schedule = useMemo(
    () =>
      scheduleIn(player, state, pet, { waitingMs, revision }, { ...fired, drag: isDragged ? 'left' : null }),
    [player, state, pet, waitingMs, revision, fired, isDragged],
  );
  const gaze = useMemo(() => player.gaze?.(pet, settings), [player, pet, settings]);
  useEffect(() => {
    const playback = new Playback(({ cell }, _, isIntro) => setShown({ cell, isIntro }));
    playback.follow(schedule);
    return () => playback.stop();
  }, [schedule]);
  useEffect(
    () => (gaze && body.current ? followPointer(body.current, window, setLook, gaze) : undefined),
    [gaze, body],
  );

  function pickUp(press: PressEvent): void {
    const [start, from] = [clientPoint(press), offset];
    const room = desk.current?.getBoundingClientRect() ?? CELL;
    let last = start;
    followDrag(press.nativeEvent, {
      move: (event) => {
        const at = clientPoint(event);
        const direction = dragDirection(at.x - last.x, at.y - last.y);
        if (direction) {
          setDrag(direction);
          last = at;
        }
        setOffset({
          x: clamp(from.x + at.x - start.x, -room.width / 2, room.width / 2),
          y: clamp(from.y + at.y - start.y, -room.height / 2, room.height / 2),
        });
      },
      drop: () => undefined,
      end: () => setDrag(null),
    });
  }

  const hasSettled = schedule.intro.length > 0 && !shown.isIntro;
  const isLooking = look !== null && gaze?.during.includes(hasSettled ? 'idle' : state);
  const cell = isLooking ? (settings.isFlipped ? mirroredLook(look) : look) : shown.cell;
  const row = rowOfExtraEvent(state);
  const name = row === undefined ? state : say(rowName(pet, row));
  const style = {
    width: player.widthPx(settings),
    translate: `${offset.x}px ${offset.y}px`,
    scale: settings.isFlipped ? '-1 1' : undefined,
    imageRendering: player.isSmooth ? undefined : ('pixelated' as const),
  };
  return (
    <div ref={desk} className="host-desk">
      <div
        ref={body}
        style={style}
        onPointerEnter={() => setIsHovered(true)}
        onPointerLeave={() => setIsHovered(false)}
        onPointerDown={pickUp}
      >
        <CellCanvas cell={cells[cell]} role="img" aria-label={say(target.name)} data-cell={cell} />
      </div>
      <code>{hasSettled ? t('stage.settled', { state: name }) : name}</code>
    </div>
  );
}
