// Which part of the sheet is on screen. A sheet point shows at point × zoom + (x, y).
import { clamp } from 'es-toolkit';
import { create } from 'zustand';
import { CELL, cellRect, sheetSize } from '../../atlas/grid';
import { bottomOf, centreXOf, centreYOf, rightOf } from '../../pixels/geometry';
import type { Point, Rect, Size } from '../../pixels/pixels';
import { currentProject, onPetEdited, onPetSwitched } from './document';
import { useScreen } from './screen';
import { selectCells, useView } from './view';

export interface Camera extends Point {
  readonly zoom: number;
  readonly viewport: Size;
  /** Fitted to the sheet, which it stays as the window is resized. */
  readonly isFitted: boolean;
  /** The cell that was opened to be worked on close up. */
  readonly openedCell: number | null;
}

const ZOOM_LIMITS = { least: 0.12, most: 24 };
export const MARGIN_PX = 8;

export const useCamera = create<Camera>(() => ({
  x: MARGIN_PX,
  y: MARGIN_PX,
  zoom: 0.5,
  viewport: { width: 0, height: 0 },
  isFitted: true,
  openedCell: null,
}));

/** Keeps the sheet on screen, and in the middle where it fits. Close up there is slack, to see past its edges. */
function aim(change: Partial<Camera>): void {
  const camera = { ...useCamera.getState(), ...change };
  const sheet = sheetSize(currentProject().layout);
  const within = (offset: number, content: number, room: number): number => {
    const slack = camera.zoom > 1 && !camera.isFitted ? room / 2 : MARGIN_PX;
    const [near, far] = [slack, room - content * camera.zoom - slack];
    return far >= near ? (near + far) / 2 : clamp(offset, far, near);
  };
  useCamera.setState({
    ...camera,
    x: within(camera.x, sheet.width, camera.viewport.width),
    y: within(camera.y, sheet.height, camera.viewport.height),
  });
}

export function toSheet({ x, y }: Point, camera = useCamera.getState()): Point {
  return { x: (x - camera.x) / camera.zoom, y: (y - camera.y) / camera.zoom };
}

export function toScreen(rect: Rect, { x, y, zoom } = useCamera.getState()): Rect {
  return { x: rect.x * zoom + x, y: rect.y * zoom + y, width: rect.width * zoom, height: rect.height * zoom };
}

export function panBy(dx: number, dy: number): void {
  const { x, y } = useCamera.getState();
  aim({ x: x + dx, y: y + dy });
}

/** The point `about` stays where it is on screen; by default, the middle. */
export function zoomTo(wanted: number, about?: Point): void {
  const { viewport } = useCamera.getState();
  const fixed = about ?? { x: viewport.width / 2, y: viewport.height / 2 };
  const [zoom, point] = [clamp(wanted, ZOOM_LIMITS.least, ZOOM_LIMITS.most), toSheet(fixed)];
  aim({ zoom, x: fixed.x - point.x * zoom, y: fixed.y - point.y * zoom, isFitted: false });
  if (zoom < 1) useCamera.setState({ openedCell: null });
}

export function zoomBy(factor: number, about?: Point): void {
  zoomTo(useCamera.getState().zoom * factor, about);
}

export function fitSheet(): void {
  const { viewport, openedCell, y, zoom: before } = useCamera.getState();
  const sheet = sheetSize(currentProject().layout);
  const zoomFor = (side: keyof Size): number => (viewport[side] - 2 * MARGIN_PX) / sheet[side];
  const fitting =
    useScreen.getState().fit === 'whole' ? Math.min(zoomFor('width'), zoomFor('height')) : zoomFor('width');
  const zoom = Math.max(ZOOM_LIMITS.least, fitting);
  const top = openedCell === null ? Math.min(0, y - MARGIN_PX) * (zoom / before) : 0;
  aim({ zoom, x: MARGIN_PX, y: top + MARGIN_PX, isFitted: true, openedCell: null });
  if (openedCell !== null) revealCell(openedCell);
}

export function openCell(cell: number): void {
  frameCell(cell, useCamera.getState().openedCell === null);
  selectCells([cell]);
}

function frameCell(cell: number, zoomsToIt: boolean): void {
  const { viewport, zoom: before } = useCamera.getState();
  const fitting = Math.min(viewport.width / CELL.width, viewport.height / CELL.height) * 0.88;
  const [zoom, rect] = [zoomsToIt ? Math.max(ZOOM_LIMITS.least, fitting) : before, cellRect(cell)];
  const [x, y] = [viewport.width / 2 - centreXOf(rect) * zoom, viewport.height / 2 - centreYOf(rect) * zoom];
  aim({ zoom, x, y, isFitted: false, openedCell: cell });
}

/** Pans just far enough to show the cell. Close up, it is opened instead. */
export function revealCell(cell: number): void {
  const { viewport, openedCell } = useCamera.getState();
  if (openedCell !== null) return openCell(cell);
  const rect = toScreen(cellRect(cell));
  const shortfall = (start: number, end: number, room: number): number =>
    Math.max(MARGIN_PX - start, Math.min(0, room - MARGIN_PX - end));
  panBy(shortfall(rect.x, rightOf(rect), viewport.width), shortfall(rect.y, bottomOf(rect), viewport.height));
}

export function resizeViewport(viewport: Size): void {
  const wasHidden = useCamera.getState().viewport.width === 0;
  useCamera.setState({ viewport });
  const { isFitted, openedCell } = useCamera.getState();
  if (isFitted) fitSheet();
  // A cell can be opened before there is a sheet to show it in.
  else if (openedCell !== null && wasHidden) frameCell(openedCell, true);
  else aim({});
}

// The cell that is open is always one of those selected, so the tools and the commands change the same frame.
useView.subscribe(({ cells }, before) => {
  const { openedCell } = useCamera.getState();
  if (cells === before.cells || openedCell === null || cells.includes(openedCell)) return;
  if (cells.length === 0) fitSheet();
  else if (cells.length === 1) frameCell(cells[0], false);
  else openCell(cells[0]);
});
onPetSwitched(() => {
  useCamera.setState({ y: MARGIN_PX, openedCell: null });
  fitSheet();
});
onPetEdited(({ layout }, before) => layout !== before.layout && fitSheet());
