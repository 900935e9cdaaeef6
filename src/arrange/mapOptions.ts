// `--map FILE=ACTION`: the word of someone who has no dialog to answer.
import { range } from 'es-toolkit';
import { ACTIONS } from '../atlas/actions';
import { ROWS } from '../atlas/grid';
import type { RowChoice } from '../atlas/project';
import type { Destination } from '../import/frameNames';
import { normalisePath } from '../import/paths';
import type { ReadTake } from '../import/take';
import { msg, Problem } from '../messages';
import {
  destinationOfChoice,
  figuresOf,
  groupOf,
  isStillGroup,
  joined,
  settleRivals,
  type Mapping,
} from './mapping';

export interface MapOption {
  readonly file: string;
  /** Of a sheet, counted from zero. */
  readonly line?: number;
  readonly to: RowChoice;
  readonly isMirrored: boolean;
}

const PLACES = new Map<string, RowChoice>([
  ...ACTIONS.map((action, row) => [action, row] as const),
  ...range(ROWS[1], ROWS[2]).map((row) => [`look-row-${row}`, row] as const),
  ['looks', 'looks'],
  ['skip', 'tray'],
]);

export function parseMapOption(option: string): MapOption {
  const [, file = '', line, place = '', mirror] = /^(.+?)(?:#(\d+))?=([^=:]+)(:mirror)?$/.exec(option) ?? [];
  const to = PLACES.get(place.trim().toLowerCase());
  if (to === undefined)
    throw new Problem(msg('map.malformed', { option, choices: [...PLACES.keys()].join(', ') }));
  return { file, line: line ? Number(line) - 1 : undefined, to, isMirrored: !!mirror };
}

/** Those of `paths` that `file` means: itself, or all that is in it. An input loses the folders above it, so the longest ending that is found counts. */
function pathsMeantBy(file: string, paths: readonly string[]): string[] {
  const parts = normalisePath(file.normalize()).split('/');
  const endings = parts.map((_, from) => `/${parts.slice(from).join('/')}/`);
  return (
    endings
      .map((ending) => paths.filter((path) => `/${path.normalize()}/`.includes(ending)))
      .find(({ length }) => length > 0) ?? []
  );
}

export function destinationsByOptions(
  paths: readonly string[],
  options: readonly MapOption[],
): Destination[] {
  const meant = options.map(({ file, line }) => (line === undefined ? pathsMeantBy(file, paths) : []));
  return paths.map((path) =>
    destinationOfChoice(options.find((_, at) => meant[at].includes(path))?.to ?? 'tray'),
  );
}

/** The mapping with each named file, folder or line of a sheet sent where its option says. */
export function withMapOptions(
  mapping: Mapping,
  takes: readonly ReadTake[],
  options: readonly MapOption[],
): Mapping {
  const chosen = options.flatMap(({ file, line, to, isMirrored }) => {
    const names = pathsMeantBy(
      file,
      takes.map(({ name }) => name),
    );
    const meant = takes.filter(({ name }) => names.includes(name));
    if (meant.length === 0) throw new Problem(msg('map.noFile', { file }));
    if (line !== undefined && !(meant.length === 1 && line in meant[0].lines))
      throw new Problem(msg('map.noLine', { file, line: line + 1, count: meant[0].lines.length }));
    return meant.map((take) => ({
      ...groupOf({ take, line }, destinationOfChoice(to)),
      isMirrored,
      isChosen: true,
    }));
  });
  const spokenFor = new Set(chosen.flatMap(({ figures }) => figures));
  const rest = mapping.map((group) => ({
    ...group,
    parts: group.parts.filter((part) => !figuresOf(part).every((figure) => spokenFor.has(figure))),
    figures: group.figures.filter((figure) => !spokenFor.has(figure)),
  }));
  // Pictures of one pose that are sent to one row play in turn.
  return settleRivals(joined([...chosen, ...rest], (group) => !!group.isChosen && isStillGroup(group)));
}
