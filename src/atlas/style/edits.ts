// Edits to the style of a pet, a row or some frames. None touches a pixel, so each can be taken back at any time.
import { isEqual, omit } from 'es-toolkit';
import { present } from '../../helpers/lists';
import { withField } from '../../helpers/withField';
import type { ColourMatch } from '../../pixels/colourMatch';
import type { ColourSwap } from '../../pixels/recolour';
import { OPPOSITE_RUN, rowOfAction, SIDE_RUNS } from '../actions';
import { boardOf, cellsOn } from '../board';
import { changeFrames } from '../edits/placement';
import { cellsInRow, rowOf } from '../grid';
import { inOrder, type Edit, type PixelGrid, type Project, type Style } from '../project';
import { withoutUnusedRegions } from './regions';

export type Scope =
  | { readonly of: 'pet' }
  | { readonly of: 'row'; readonly row: number }
  | { readonly of: 'frames'; readonly cells: readonly number[] };

export const WHOLE_PET: Scope = { of: 'pet' };

export function cellsIn(project: Project, scope: Scope): readonly number[] {
  return scope.of === 'pet'
    ? cellsOn(boardOf(project))
    : scope.of === 'row'
      ? cellsInRow(scope.row)
      : scope.cells;
}

/** The scope's own style, and those that it lies within, outermost first. Several frames go by the first. */
export function stylesIn(project: Project, scope: Scope): { own: Style; outer: Style[] } {
  const { style, rowStyles, cells } = project;
  if (scope.of === 'pet') return { own: style ?? {}, outer: [] };
  if (scope.of === 'row') return { own: rowStyles?.[scope.row] ?? {}, outer: present([style]) };
  const [first] = scope.cells;
  return { own: cells[first]?.style ?? {}, outer: present([style, rowStyles?.[rowOf(first)]]) };
}

export function changeStyle(scope: Scope, change: (style: Style) => Style): Edit {
  if (scope.of === 'frames')
    return changeFrames(scope.cells, (frame) => withField(frame, 'style', change(frame.style ?? {})));
  return (project) => {
    if (scope.of === 'pet') return withField(project, 'style', change(project.style ?? {}));
    const { mirroredRun, rowStyles = {} } = project;
    const isOriginal = mirroredRun && rowOfAction(OPPOSITE_RUN[mirroredRun]) === scope.row;
    const rows = isOriginal ? SIDE_RUNS.map(rowOfAction) : [scope.row];
    return withField(
      project,
      'rowStyles',
      rows.reduce((styles, row) => withField(styles, `${row}`, change(styles[row] ?? {})), rowStyles),
    );
  };
}

export const setStyle = <Key extends keyof Style>(scope: Scope, key: Key, value: Style[Key]): Edit =>
  changeStyle(scope, (style) => withField(style, key, value));

export const clearStyle = (scope: Scope, keys: readonly (keyof Style)[]): Edit =>
  inOrder(
    changeStyle(scope, (style) => omit(style, keys)),
    withoutUnusedRegions,
  );

/** A colour that is changed to itself is no longer swapped. */
export const swapColour = (scope: Scope, swap: ColourSwap): Edit =>
  changeStyle(scope, (style) => {
    const { swaps = [] } = style;
    const at = swaps.findIndex(
      ({ from, region }) => region === swap.region && (region !== undefined || isEqual(from, swap.from)),
    );
    const kept = isEqual(swap.from, swap.to) ? [] : [swap];
    return withField(style, 'swaps', at < 0 ? [...swaps, ...kept] : swaps.toSpliced(at, 1, ...kept));
  });

export const matchColours = (cells: readonly number[], match: ColourMatch): Edit =>
  changeFrames(cells, (frame) => ({ ...frame, matches: [...(frame.matches ?? []), match] }));

export const unmatchColours = (cells: readonly number[]): Edit =>
  changeFrames(cells, ({ matches, ...frame }) => frame);

export const setPixelGrid =
  (grid: PixelGrid | undefined): Edit =>
  (project) =>
    withField(project, 'pixelGrid', grid);

export const setFillsCell =
  (isOn: boolean): Edit =>
  (project) =>
    withField(project, 'fillsCell', isOn || undefined);
