// What the mapping dialog edits: for each place on the sheet, the source that is to fill it.
import { difference, partition, range, uniqBy } from 'es-toolkit';
import {
  cellsOfDestination,
  choiceOfGroup,
  type Group,
  type GroupChoice,
  type Mapping,
} from '../../../arrange/mapping';
import { isLookRow } from '../../../atlas/actions';
import { EXTRA_ROWS, isExtraRow, LOOK_CELLS, ROWS } from '../../../atlas/grid';
import type { Extra, RowChoice } from '../../../atlas/project';
import { extraAt } from '../../../atlas/rows';
import { inNaturalOrder } from '../../../helpers/paths';

export type Place = Exclude<RowChoice, 'tray'>;

export interface Slot {
  /** A position among the sources. */
  readonly source: number;
  readonly isMirrored: boolean;
}

type Slots = ReadonlyMap<Place, Slot>;

/** The groups that can fill a row, each once, in the order of their files. */
export function sourcesOf(mapping: Mapping): Group[] {
  const sources = mapping.filter(
    ({ kind, destination }) => kind !== 'grid' && cellsOfDestination(destination).length !== 1,
  );
  const [partOf, nameOf] = [({ parts }: Group) => parts[0], ({ parts }: Group) => parts[0].take.name];
  return uniqBy(sources, ({ figures }) => figures).sort(
    (a, b) => inNaturalOrder(nameOf(a), nameOf(b)) || (partOf(a).line ?? 0) - (partOf(b).line ?? 0),
  );
}

export function slotsOf(mapping: Mapping, sources: readonly Group[]): Slots {
  return new Map(
    mapping.flatMap((group) => {
      const [place, source] = [
        choiceOfGroup(group),
        sources.findIndex(({ figures }) => figures === group.figures),
      ];
      return place === 'tray' || source < 0
        ? []
        : [[place, { source, isMirrored: !!group.isMirrored }] as const];
    }),
  );
}

/** The nine actions, and the looks where there may be any. */
export function placesFor(slots: Slots, sources: readonly Group[]): Place[] {
  const hasSweep = slots.has('looks') || sources.some(({ figures }) => figures.length === LOOK_CELLS.length);
  const hasLookRows = sources.length > ROWS[1] + 1 || slots.has(ROWS[1]) || slots.has(ROWS[1] + 1);
  return [...range(hasLookRows ? ROWS[2] : ROWS[1]), ...(hasSweep ? ['looks' as const] : [])];
}

export const isExtraPlace = (place: Place): place is number => place !== 'looks' && isExtraRow(place);

/** The pet's extra actions, those that are being filled, and room for one more. */
export function extraPlacesFor(slots: Slots, extras: readonly Extra[] = []): number[] {
  const [used, free] = partition(EXTRA_ROWS, (row) => slots.has(row) || !!extraAt({ extras }, row));
  return [...used, ...free.slice(0, 1)];
}

export function withSlot(slots: Slots, place: Place, slot: Slot | undefined): Slots {
  // All sixteen looks and their two rows are the same cells.
  const isLook = (each: Place): boolean => each === 'looks' || isLookRow(each);
  const overlaps = (other: Place): boolean =>
    other === place || (!!slot && [other, place].every(isLook) && [other, place].includes('looks'));
  const others = [...slots].filter(([other]) => !overlaps(other));
  return new Map(slot ? [...others, [place, slot]] : others);
}

export const withSwapped = (slots: Slots, a: Place, b: Place): Slots =>
  withSlot(withSlot(slots, a, slots.get(b)), b, slots.get(a));

export const withoutSource = (slots: Slots, source: number): Slots =>
  new Map([...slots].filter(([, slot]) => slot.source !== source));

export const inUsualOrder = (sources: readonly Group[]): Slots =>
  new Map(
    sources
      .slice(0, sources.length === ROWS[2] ? ROWS[2] : ROWS[1])
      .map((_, source) => [source, { source, isMirrored: false }]),
  );

/** A source that fills nothing is skipped, and waits in the tray. */
export function choicesOf(
  slots: Slots,
  sources: readonly Group[],
  nameOf: (place: Place) => string,
): GroupChoice[] {
  const used = [...slots].map(([to, { source, isMirrored }]) => ({
    group: sources[source],
    to,
    isMirrored,
    ...(isExtraPlace(to) && { extraName: nameOf(to).trim() || undefined }),
  }));
  return [
    ...used,
    ...difference(
      sources,
      used.map(({ group }) => group),
    ).map((group) => ({ group, to: 'tray' as const })),
  ];
}
