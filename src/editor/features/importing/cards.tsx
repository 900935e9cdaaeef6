import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  cellsOfDestination,
  choiceOfGroup,
  destinationOfChoice,
  wordCues,
  type Group,
} from '../../../arrange/mapping';
import { ROWS } from '../../../atlas/grid';
import type { RenderedCell } from '../../../atlas/renderedCell';
import { baseName } from '../../../helpers/paths';
import { say, t } from '../../../messages';
import { useFeedback, useRendered } from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { triggerOf } from '../../parts/takeNames';
import { useLoopingCell } from '../../parts/usePlayback';
import { usePlayedFigure } from '../../parts/usePlayedFigure';
import { IconButton } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Select } from '../../ui/Select';
import { isExtraPlace, type Place, type Slot } from './slots';

export type StartDrag = (press: PointerEvent, face: RenderedCell | null) => void;

function Player({
  group,
  isMirrored,
  onDrag,
}: {
  readonly group: Group;
  readonly isMirrored?: boolean;
  readonly onDrag?: StartDrag;
}): ReactNode {
  const cell = usePlayedFigure(group.figures);
  return (
    <CellCanvas
      cell={cell}
      data-backdrop="chosen"
      data-mirrored={isMirrored}
      onPointerDown={({ nativeEvent }) => onDrag?.(nativeEvent, cell ?? null)}
    />
  );
}

function Staying({ row }: { readonly row: number }): ReactNode {
  const cell = useLoopingCell(row);
  return (
    <CellCanvas
      className="mapping-staying"
      cell={useRendered(({ cells }) => cells[cell])}
      data-backdrop="chosen"
    />
  );
}

function shortName({ parts: [{ take, line }] }: Group): string {
  const file = baseName(take.name);
  return line === undefined || take.lines.length === 1 ? file : t('source.line', { file, number: line + 1 });
}

interface SourceProps {
  readonly group: Group;
  readonly number: number;
  /** The names of the places that it fills. */
  readonly uses: readonly string[];
  readonly onDrag: StartDrag;
  readonly onSkip: () => void;
}

export function SourceCard({ group, number, uses, onDrag, onSkip }: SourceProps): ReactNode {
  const name = shortName(group);
  return (
    <li aria-label={name} data-skipped={uses.length === 0}>
      <Player group={group} onDrag={onDrag} />
      <b className="badge">{number}</b>
      {uses.length > 0 && <IconButton icon={X} label={t('mapping.skip', { name })} onPress={onSkip} />}
      <span className="one-line" title={group.parts[0].take.name}>
        {name}
      </span>
      <small className="one-line">
        {t('count.frames', { count: group.figures.length })} ·{' '}
        {uses.length > 0 ? uses.join(', ') : t('mapping.skipped')}
      </small>
    </li>
  );
}

interface PlaceProps {
  readonly place: Place;
  readonly name: string;
  /** Only a new extra action can be named. */
  readonly onRename?: (name: string) => void;
  readonly position: number;
  readonly sources: readonly Group[];
  readonly slot: Slot | undefined;
  /** What it will show if it is left empty. */
  readonly image: Slot | undefined;
  readonly isDrawn: boolean;
  readonly onChange: (slot: Slot | undefined) => void;
  readonly onDrag: StartDrag;
}

export function PlaceCard({
  place,
  name,
  onRename,
  position,
  sources,
  slot,
  image,
  isDrawn,
  onChange,
  onDrag,
}: PlaceProps): ReactNode {
  const isTarget = useFeedback(({ targetPlace }) => targetPlace === position);
  const shown = slot ?? image;
  const group = slot && sources[slot.source];
  const cues = group && choiceOfGroup(group) === place ? wordCues(group) : [];
  const count = cellsOfDestination(destinationOfChoice(place)).length;
  const options = [
    {
      value: undefined as number | undefined,
      label: t(image ? 'mapping.mirrorsOther' : isDrawn ? 'mapping.stays' : 'mapping.empty'),
    },
    ...sources.map((each, value) => ({ value, label: `${value + 1}. ${shortName(each)}` })),
  ];
  return (
    <li aria-label={name} data-place={position} data-target={isTarget}>
      {shown ? (
        <Player
          key={shown.source}
          group={sources[shown.source]}
          isMirrored={shown.isMirrored}
          onDrag={slot && onDrag}
        />
      ) : isDrawn && place !== 'looks' ? (
        <Staying row={place} />
      ) : (
        <span className="mapping-gap">
          {t(isExtraPlace(place) ? 'extra.upTo' : 'count.frames', { count })}
        </span>
      )}
      <div>
        {onRename ? (
          <input
            className="input"
            aria-label={t('extra.name')}
            value={name}
            onChange={({ target }) => onRename(target.value)}
          />
        ) : (
          <strong>{name}</strong>
        )}
        <small>
          {cues.length > 0
            ? t('mapping.because', { cues: cues.map(say).join(' · ') })
            : triggerOf(place === 'looks' ? ROWS[1] : place)}
        </small>
        <Select
          label={name}
          isLabelHidden
          value={slot?.source}
          options={options}
          onChange={(source) => onChange(source === undefined ? undefined : { source, isMirrored: false })}
        />
        {slot && (
          <Checkbox
            label={t('mapping.mirror')}
            isOn={slot.isMirrored}
            onChange={(isMirrored) => onChange({ ...slot, isMirrored })}
          />
        )}
      </div>
    </li>
  );
}
