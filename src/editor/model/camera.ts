// Which part of the sheet is on screen. A sheet point shows at point × zoom + (x, y).
import { clamp, isEqual } from 'es-toolkit';
import { boardOf, cellsOn, rectOn, sizeOfBoard, type Board } from '../../atlas/board';
import { fitOf, fittedPoint, fittedRect, NO_FIT, undone, type Fit } from '../../atlas/fit';
import { CELL } from '../../atlas/grid';
import { BLANK_PROJECT } from '../../atlas/project';
import { bottomOf, centreXOf, centreYOf, rightOf } from '../../pixels/geometry';
import type { Point, Rect, Size } from '../../pixels/pixels';
import { minus, plus } from '../../pixels/vectors';
import type { ScreenStore } from './screen';
import type { Session } from './session';
import { Store } from './store';
import type { ViewStore } from './view';

export interface Camera extends Point {
  readonly zoom: number;
  readonly viewport: Size;
  /** Fitted to the sheet, which it stays as the window is resized. */
  readonly isFitted: boolean;
  /** The cell that was opened to be worked on close up. */
  readonly openedCell: number | null;
  /** The pet's. Tools and handles work on the pet as it is before that. */
  readonly fit: Fit;
  readonly board: Board;
}

const ZOOM_LIMITS = { least: 0.12, most: 24 };
/** More would leave the cells too small to work on. */
const MOST_FITTED_LINES = 13;
export const MARGIN_PX = 8;

export function toScreen(rect: Rect, { x, y, zoom }: Camera): Rect {
  return fittedRect({ x, y, scale: zoom }, rect);
}

export const cellOnScreen = (cell: number, camera: Camera): Rect =>
  toScreen(rectOn(camera.board, cell), camera);

/** Where a point of the pet in a cell shows. */
export const onScreen = (cell: number, point: Point, { x, y, zoom, fit, board }: Camera): Point =>
  fittedPoint({ x, y, scale: zoom }, plus(rectOn(board, cell), fittedPoint(fit, point)));

/** Screen pixels for each of the pet's. */
export const zoomOnPet = ({ zoom, fit }: Camera): number => zoom * fit.scale;

const closeUpZoomIn = ({ width, height }: Size): number =>
  Math.max(ZOOM_LIMITS.least, 0.88 * Math.min(width / CELL.width, height / CELL.height));

export class CameraStore extends Store<Camera> {
  constructor(
    session: Session,
    private readonly view: ViewStore,
    private readonly screen: ScreenStore,
  ) {
    super({
      x: MARGIN_PX,
      y: MARGIN_PX,
      zoom: 0.5,
      viewport: { width: 0, height: 0 },
      isFitted: true,
      openedCell: null,
      fit: NO_FIT,
      board: boardOf(BLANK_PROJECT),
    });
    // The cell that is open is always one of those selected, so the tools and the commands change the same frame.
    view.subscribe(({ cells }, before) => {
      const { openedCell } = this.state;
      if (cells === before.cells || openedCell === null || cells.includes(openedCell)) return;
      if (cells.length === 0) this.fitSheet();
      else if (cells.length === 1) this.frameCell(cells[0], false);
      else this.openCell(cells[0]);
    });
    session.onSwitched(() => {
      this.set({
        y: MARGIN_PX,
        openedCell: null,
        fit: fitOf(session.project),
        board: boardOf(session.project),
      });
      this.fitSheet();
    });
    session.onEdited((project, before) => {
      if (project.fit !== before.fit) this.set({ fit: fitOf(project) });
      const [board, { openedCell, isFitted }] = [boardOf(project), this.state];
      if (isEqual(board, this.state.board)) return;
      this.set({ board });
      if (isFitted || project.layout !== before.layout || !cellsOn(board).includes(openedCell ?? 0))
        this.fitSheet();
      else if (openedCell === null) this.aim({});
      else this.frameCell(openedCell, false);
    });
  }

  /** The point of the pet in a cell that lies at a point of the sheet. */
  readonly pointOnPet = (cell: number, point: Point): Point =>
    fittedPoint(undone(this.state.fit), minus(point, rectOn(this.state.board, cell)));

  /** Keeps the sheet on screen, and in the middle where it fits. Close up there is slack, to see past its edges. */
  private aim(change: Partial<Camera>): void {
    const camera = { ...this.state, ...change };
    const sheet = sizeOfBoard(camera.board);
    const within = (offset: number, content: number, room: number): number => {
      const slack = camera.zoom > 1 && !camera.isFitted ? room / 2 : MARGIN_PX;
      const [near, far] = [slack, room - content * camera.zoom - slack];
      return far >= near ? (near + far) / 2 : clamp(offset, far, near);
    };
    this.set({
      ...camera,
      x: within(camera.x, sheet.width, camera.viewport.width),
      y: within(camera.y, sheet.height, camera.viewport.height),
    });
  }

  readonly toSheet = ({ x, y }: Point): Point => ({
    x: (x - this.state.x) / this.state.zoom,
    y: (y - this.state.y) / this.state.zoom,
  });

  readonly panBy = (dx: number, dy: number): void => {
    const { x, y } = this.state;
    this.aim({ x: x + dx, y: y + dy });
  };

  /** The point `about` stays where it is on screen; by default, the middle. */
  readonly zoomTo = (wanted: number, about?: Point): void => {
    const { viewport } = this.state;
    const fixed = about ?? { x: viewport.width / 2, y: viewport.height / 2 };
    const [zoom, point] = [clamp(wanted, ZOOM_LIMITS.least, ZOOM_LIMITS.most), this.toSheet(fixed)];
    this.aim({ zoom, x: fixed.x - point.x * zoom, y: fixed.y - point.y * zoom, isFitted: false });
    if (zoom < 1) this.set({ openedCell: null });
  };

  readonly zoomBy = (factor: number, about?: Point): void => {
    this.zoomTo(this.state.zoom * factor, about);
  };

  readonly fitSheet = (): void => {
    const { viewport, openedCell, y, zoom: before } = this.state;
    const sheet = sizeOfBoard(this.state.board.slice(0, MOST_FITTED_LINES));
    const zoomFor = (side: keyof Size): number => (viewport[side] - 2 * MARGIN_PX) / sheet[side];
    const fitting =
      this.screen.state.fit === 'whole' ? Math.min(zoomFor('width'), zoomFor('height')) : zoomFor('width');
    const zoom = Math.max(ZOOM_LIMITS.least, fitting);
    const top = openedCell === null ? Math.min(0, y - MARGIN_PX) * (zoom / before) : 0;
    this.aim({ zoom, x: MARGIN_PX, y: top + MARGIN_PX, isFitted: true, openedCell: null });
    if (openedCell !== null) this.revealCell(openedCell);
  };

  readonly openCell = (cell: number): void => {
    this.view.set({ showsAllActions: false });
    this.frameCell(cell, this.state.openedCell === null);
    this.view.selectCells([cell]);
  };

  private frameCell(cell: number, zoomsToIt: boolean): void {
    const { viewport, zoom: before } = this.state;
    const [zoom, rect] = [zoomsToIt ? closeUpZoomIn(viewport) : before, rectOn(this.state.board, cell)];
    const [x, y] = [
      viewport.width / 2 - centreXOf(rect) * zoom,
      viewport.height / 2 - centreYOf(rect) * zoom,
    ];
    this.aim({ zoom, x, y, isFitted: false, openedCell: cell });
  }

  /** Pans just far enough to show the cell. Close up, it is opened instead. */
  readonly revealCell = (cell: number): void => {
    const { viewport, openedCell } = this.state;
    if (openedCell !== null) return this.openCell(cell);
    const rect = cellOnScreen(cell, this.state);
    const shortfall = (start: number, end: number, room: number): number =>
      Math.max(MARGIN_PX - start, Math.min(0, room - MARGIN_PX - end));
    this.panBy(
      shortfall(rect.x, rightOf(rect), viewport.width),
      shortfall(rect.y, bottomOf(rect), viewport.height),
    );
  };

  readonly resizeViewport = (viewport: Size): void => {
    const { viewport: before, x, y, zoom } = this.state;
    this.set({ viewport });
    const { isFitted, openedCell } = this.state;
    if (isFitted) this.fitSheet();
    // A cell can be opened before there is a sheet to show it in.
    else if (openedCell !== null && (before.width === 0 || zoom === closeUpZoomIn(before)))
      this.frameCell(openedCell, true);
    else
      this.aim(
        openedCell === null
          ? {}
          : { x: x + (viewport.width - before.width) / 2, y: y + (viewport.height - before.height) / 2 },
      );
  };
}
