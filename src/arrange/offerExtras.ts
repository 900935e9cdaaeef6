// A clip that fits no row of the sheet is better as an extra action than squeezed into one, or left in the tray.
import { difference } from 'es-toolkit';
import { freeExtraRows } from '../atlas/edits/extras';
import { hasDrawnArt } from '../atlas/edits/shelf';
import { roleOf } from '../atlas/extraRoles';
import type { Project } from '../atlas/project';
import { present } from '../helpers/lists';
import { t } from '../messages';
import {
  cellsOfDestination,
  extraNameOf,
  isWholeTake,
  rowIn,
  settleRivals,
  type Group,
  type Mapping,
} from './mapping';

/** As many as OpenPets takes. A pack of a hundred clips is not made into a hundred actions. */
const MOST_OFFERED = 16;

/** Hosts have no row for these, however like one they may look. */
const isDanceOrSleep = (name: string): boolean =>
  /danc|舞|踊|ダンス|춤/i.test(name) || ['sleeping', 'dozing', 'yawning'].includes(roleOf({ name }));

function fitsNoRow(group: Group, base: Project | null): boolean {
  const { destination, kind, guessedFrom, cues, keptFor, outrankedBy, isChosen, isByOrder, isBase } = group;
  if (isChosen || isBase || !isWholeTake(group) || (isByOrder && !cues)) return false;
  const isNamedForRow = !guessedFrom && !cues && (!!destination || keptFor !== undefined || !!outrankedBy);
  if (isNamedForRow || rowIn(group) === 0) return false;
  if (isDanceOrSleep(extraNameOf(group))) return true;
  const isNamed = extraNameOf(group) !== t('extra.unnamed');
  return (
    kind === 'clip' &&
    (!destination || (isNamed && !!base && hasDrawnArt(base, cellsOfDestination(destination))))
  );
}

/** The row for an extra action of this name: the one that has it, or else the next that `mapping` leaves free. */
export function rowForExtra(name: string, base: Project | null, mapping: Mapping): number | undefined {
  const isSame = (other: string | undefined): boolean => other?.toLowerCase() === name.toLowerCase();
  return (
    base?.extras?.find((extra) => isSame(extra.name) || isSame(extra.id))?.row ??
    present(mapping.filter(({ extraName }) => isSame(extraName)).map(rowIn)).at(0) ??
    difference(freeExtraRows(base), mapping.map(rowIn)).at(0)
  );
}

export function withExtrasOffered(mapping: Mapping, base: Project | null): Mapping {
  const offered = mapping.filter((group) => fitsNoRow(group, base)).slice(0, MOST_OFFERED);
  // A pet is not made of extra actions alone.
  if (!base && difference(mapping, offered).every(({ destination }) => !destination)) return mapping;
  return settleRivals(
    offered.reduce(
      (others, group) => {
        const [extraName, { kind, parts, figures }] = [extraNameOf(group), group];
        const row = rowForExtra(extraName, base, others);
        return [
          ...others,
          row === undefined
            ? group
            : { kind, parts, figures, destination: { row }, extraName, isOffered: true },
        ];
      },
      difference(mapping, offered),
    ),
  );
}
