// `--map FILE=ACTION`: the word of someone who has no dialog to answer.
import { range, uniqBy } from 'es-toolkit';
import { fileNameOfRow } from '../atlas/actions';
import { EXTRA_ROWS, ROWS } from '../atlas/grid';
import type { Project, RowChoice } from '../atlas/project';
import type { Destination } from '../import/frameNames';
import { normalisePath } from '../helpers/paths';
import type { ReadTake } from '../import/take';
import { msg, Problem, shortList } from '../messages';
import {
  destinationOfChoice,
  figuresOf,
  groupOf,
  isStillGroup,
  joined,
  settleRivals,
  type Group,
  type Mapping,
} from './mapping';
import { rowForExtra } from './offerExtras';

export interface MapOption {
  readonly file: string;
  /** Of a sheet, counted from zero. */
  readonly line?: number;
  readonly to: RowChoice | { readonly extra: string };
  readonly isMirrored: boolean;
}

const PLACES = new Map<string, RowChoice>([
  ...range(ROWS[2]).map((row) => [fileNameOfRow(row), row] as const),
  ['looks', 'looks'],
  ['skip', 'tray'],
]);

export function parseMapOption(option: string): MapOption {
  const [, file = '', line, extra, place = '', mirror] =
    /^(.+?)(?:#(\d+))?=(extra:)?([^=:]+)(:mirror)?$/.exec(option) ?? [];
  const to = extra && place.trim() ? { extra: place.trim() } : PLACES.get(place.trim().toLowerCase());
  if (to === undefined)
    throw new Problem(msg('map.malformed', { option, choices: [...PLACES.keys(), 'extra:NAME'].join(', ') }));
  return { file, line: line ? Number(line) - 1 : undefined, to, isMirrored: !!mirror };
}

/** Those of `paths` that `file` means: itself, or all that is in it. An input loses the folders above it, so the longest ending that is found counts. */
function pathsMeantBy(file: string, paths: readonly string[]): string[] {
  const parts = normalisePath(file.normalize()).split('/');
  const endings = parts.map((_, from) => `/${parts.slice(from).join('/')}/`);
  const startIn = (path: string, ending: string): number => `/${path.normalize()}/`.indexOf(ending);
  const ending = endings.find((each) => paths.some((path) => startIn(path, each) >= 0));
  const meant = ending === undefined ? [] : paths.filter((path) => startIn(path, ending) >= 0);
  const places = uniqBy(meant, (path) => path.normalize().slice(0, startIn(path, ending ?? '')));
  if (places.length > 1) throw new Problem(msg('map.ambiguous', { file, files: shortList(places) }));
  return meant;
}

/** The paths that the option skips. None for one that gives them a row. */
export const pathsSkippedBy = ({ file, line, to }: MapOption, paths: readonly string[]): string[] =>
  to === 'tray' && line === undefined ? pathsMeantBy(file, paths) : [];

/** The paths that these options make extra actions of. */
export const pathsOfExtras = (options: readonly MapOption[], paths: readonly string[]): string[] =>
  options.flatMap(({ file, to }) => {
    const meant = typeof to === 'object' ? pathsMeantBy(file, paths) : undefined;
    if (meant?.length === 0) throw new Problem(msg('map.noFile', { file }));
    return meant ?? [];
  });

export function destinationsByOptions(
  paths: readonly string[],
  options: readonly MapOption[],
): Destination[] {
  const meant = options.map(({ file, line }) => (line === undefined ? pathsMeantBy(file, paths) : []));
  return paths.map((path) => {
    const to = options.find((_, at) => meant[at].includes(path))?.to ?? 'tray';
    return destinationOfChoice(typeof to === 'object' ? EXTRA_ROWS[0] : to);
  });
}

/** The mapping with each named file, folder or line of a sheet sent where its option says. */
export function withMapOptions(
  mapping: Mapping,
  takes: readonly ReadTake[],
  options: readonly MapOption[],
  base: Project | null,
): Mapping {
  const chosen: Group[] = [];
  const placeOf = (to: MapOption['to']): Pick<Group, 'destination' | 'extraName'> => {
    if (typeof to !== 'object') return { destination: destinationOfChoice(to) };
    const row = rowForExtra(to.extra, base, chosen);
    if (row === undefined)
      throw new Problem(msg('extra.tooMany', { name: to.extra, most: EXTRA_ROWS.length }));
    return { destination: { row }, extraName: to.extra };
  };
  for (const { file, line, to, isMirrored } of options) {
    const names = pathsMeantBy(
      file,
      takes.map(({ name }) => name),
    );
    const meant = takes.filter(({ name }) => names.includes(name));
    if (meant.length === 0) throw new Problem(msg('map.noFile', { file }));
    if (line !== undefined && !(meant.length === 1 && line in meant[0].lines))
      throw new Problem(msg('map.noLine', { file, line: line + 1, count: meant[0].lines.length }));
    const place = placeOf(to);
    chosen.push(
      ...meant.map((take) => ({ ...groupOf({ take, line }, null), ...place, isMirrored, isChosen: true })),
    );
  }
  const spokenFor = new Set(chosen.flatMap(({ figures }) => figures));
  const rest = mapping.map((group) => ({
    ...group,
    parts: group.parts.filter((part) => !figuresOf(part).every((figure) => spokenFor.has(figure))),
    figures: group.figures.filter((figure) => !spokenFor.has(figure)),
  }));
  // Pictures of one pose that are sent to one row play in turn.
  return settleRivals(joined([...chosen, ...rest], (group) => !!group.isChosen && isStillGroup(group)));
}
