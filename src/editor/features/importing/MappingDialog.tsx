import { useState, type ReactNode } from 'react';
import { extraNameOf } from '../../../arrange/mapping';
import { OPPOSITE_RUN, rowOfAction, SIDE_RUNS } from '../../../atlas/actions';
import { extraAt, rowName } from '../../../atlas/rows';
import { present } from '../../../helpers/lists';
import { msg, say, t } from '../../../messages';
import type { Asking } from '../../model/questions';
import { editor } from '../../page/editor';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { clientPoint, dataAt, followDrag } from '../../ui/followDrag';
import { PlaceCard, SourceCard, type StartDrag } from './cards';
import './mapping.css';
import {
  choicesOf,
  extraPlacesFor,
  inUsualOrder,
  isExtraPlace,
  placesFor,
  slotsOf,
  sourcesOf,
  withoutSource,
  withSlot,
  withSwapped,
  type Place,
  type Slot,
} from './slots';

/** Each source plays beside the actions, and is dragged to the one that it is. */
export function MappingDialog({
  given: { mapping, drawnRows, extras, mirrorRow, isBesidePet },
  answer,
}: Asking<'mapping'>): ReactNode {
  const [sources] = useState(() => sourcesOf(mapping));
  const [slots, setSlots] = useState(() => slotsOf(mapping, sources));
  const [sheetPlaces] = useState(() => placesFor(slots, sources));
  const places = [...sheetPlaces, ...extraPlacesFor(slots, extras)];
  /** For new extra actions, by their rows. */
  const [typedNames, setTypedNames] = useState<Partial<Record<Place, string>>>({});
  const isNew = (place: Place): boolean => isExtraPlace(place) && !extraAt({ extras }, place);
  const nameOf = (place: Place): string => {
    const slot = slots.get(place);
    if (slot && isNew(place)) return typedNames[place] ?? extraNameOf(sources[slot.source]);
    return say(place === 'looks' ? msg('row.looks') : rowName({ extras }, place));
  };
  const dragTo =
    (onDrop: (place: Place) => void): StartDrag =>
    (press, face) =>
      followDrag(press, {
        move: (event) =>
          editor.showFeedback({
            carried: { cell: face, at: clientPoint(event) },
            targetPlace: dataAt(clientPoint(event), 'place')?.value,
          }),
        drop: (event) =>
          present([dataAt(clientPoint(event), 'place')]).forEach(({ value }) => onDrop(places[value])),
        end: () => editor.showFeedback({}),
      });
  /** A run with nothing of its own will be the other one, mirrored. */
  const imageFor = (place: Place): Slot | undefined => {
    const run = SIDE_RUNS.find((each) => rowOfAction(each) === place);
    const original =
      run && (place === mirrorRow || !drawnRows.includes(rowOfAction(run)))
        ? slots.get(rowOfAction(OPPOSITE_RUN[run]))
        : undefined;
    return original && { ...original, isMirrored: !original.isMirrored };
  };

  const actions = (
    <>
      {sources.length > 2 && (
        <Button look="quiet" onPress={() => setSlots(inUsualOrder(sources))}>
          {t('mapping.usualOrder')}
        </Button>
      )}
      <span className="spacer" />
      <Button onPress={() => answer(null)}>{t('ui.cancel')}</Button>
      <Button look="primary" autoFocus onPress={() => answer(choicesOf(slots, sources, nameOf))}>
        {t('command.import')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('mapping.title')} width="full" onClose={() => answer(null)} actions={actions}>
      <p className="muted">
        {isBesidePet && <strong>{t('mapping.newPet')} </strong>}
        {t('mapping.lead')}
      </p>
      <div className="mapping">
        <ul className="mapping-sources" aria-label={t('mapping.sources')}>
          {sources.map((group, source) => (
            <SourceCard
              key={source}
              group={group}
              number={source + 1}
              uses={places.filter((place) => slots.get(place)?.source === source).map(nameOf)}
              onDrag={dragTo((place) => setSlots(withSlot(slots, place, { source, isMirrored: false })))}
              onSkip={() => setSlots(withoutSource(slots, source))}
            />
          ))}
        </ul>
        <ul className="mapping-places" aria-label={t('mapping.actions')}>
          {places.map((place, position) => (
            <PlaceCard
              key={place}
              place={place}
              name={nameOf(place)}
              onRename={
                isNew(place) && slots.has(place)
                  ? (name) => setTypedNames({ ...typedNames, [place]: name })
                  : undefined
              }
              position={position}
              sources={sources}
              slot={slots.get(place)}
              image={imageFor(place)}
              isDrawn={drawnRows.some((row) => row === place)}
              onChange={(slot) => setSlots(withSlot(slots, place, slot))}
              onDrag={dragTo((other) => setSlots(withSwapped(slots, place, other)))}
            />
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
