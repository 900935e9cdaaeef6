import { omit, uniq } from 'es-toolkit';
import { present } from '../helpers/lists';
import { shifted } from '../pixels/geometry';
import { createPixels, crop, type Pixels } from '../pixels/pixels';
import { ORIGIN } from '../pixels/similarity';
import { cacheOf, type ArtLoader } from './artLoader';
import { fittedRect } from './fit';
import { CELL, ROWS } from './grid';
import { frameKey, whereShown, type Project, type Recipe } from './project';
import { cellShowing, type RenderedCell, type RenderedCells } from './renderedCell';
import type { SourceStore } from './sourceStore';
import { Sprites, type RenderJobs } from './sprites';
import { bareFramesOf, isStyled, lookAt, lookOf } from './style/look';

/** Rendered cells by their keys. Those of frames that are still in use are kept, however full it gets. */
class CellCache {
  private readonly recent = cacheOf<RenderedCell>(24, (cell) => [CELL, cell.sprite]);
  private readonly inUse = new WeakMap<Recipe, WeakRef<RenderedCell>[]>();
  private readonly drawing = new Map<string, Promise<RenderedCell>>();

  known(frame: Recipe, key: string): RenderedCell | undefined {
    return this.usedBy(frame).find((cell) => cell.key === key) ?? this.recent.get(key);
  }

  async get(frame: Recipe, key: string, draw: () => Promise<RenderedCell>): Promise<RenderedCell> {
    const latest = this.inUse.get(frame)?.[0].deref();
    if (latest?.key === key) return latest;
    const cell = this.known(frame, key) ?? (await this.drawOnce(key, draw));
    // One frame can stand in several rows, each with a style of its own.
    const used = uniq([cell, ...this.usedBy(frame)]).slice(0, ROWS[2]);
    this.inUse.set(
      frame,
      used.map((each) => new WeakRef(each)),
    );
    return cell;
  }

  forgetRecent(): void {
    this.recent.clear();
  }

  private usedBy = (frame: Recipe): RenderedCell[] =>
    present(this.inUse.get(frame)?.map((cell) => cell.deref()) ?? []);

  private drawOnce(key: string, draw: () => Promise<RenderedCell>): Promise<RenderedCell> {
    const remember = (cell: RenderedCell): RenderedCell => (this.recent.set(key, cell), cell);
    const drawn =
      this.drawing.get(key) ??
      draw()
        .then(remember)
        .finally(() => this.drawing.delete(key));
    this.drawing.set(key, drawn);
    return drawn;
  }
}

/** Renders cells, wherever their sprites are drawn. Preview, lint and export all read its output. */
export class CellRenderer {
  private readonly bare = new CellCache();
  private readonly styled = new CellCache();

  constructor(private readonly draw: Sprites['finished']) {}

  /** Every cell as it ships: the sheet's, and then the extra actions'. */
  async renderSheet(project: Project): Promise<RenderedCells> {
    const bare = await this.renderBare(project);
    return isStyled(project)
      ? Promise.all(bare.map(async (art, cell) => art && this.renderCell(project, cell)))
      : bare;
  }

  /** Without its style or its fit, which is how it is measured and handled. */
  renderBare(project: Project): Promise<RenderedCells> {
    return this.render(whereShown(project, bareFramesOf(project)));
  }

  /** Without any style. */
  render(frames: readonly (Recipe | null)[]): Promise<RenderedCells> {
    return Promise.all(frames.map(async (frame) => frame && this.renderFrame(frame)));
  }

  /** One cell as it ships. */
  async renderCell(project: Project, cell: number): Promise<RenderedCell | null> {
    const [frame, look] = [bareFramesOf(project)[cell], lookOf(project, cell)];
    if (!frame || !look) return frame && this.renderFrame(frame);
    return this.styled.get(frame, look.key, async () => {
      const [bare, sprite] = await Promise.all([this.renderFrame(frame), this.draw(omit(look, ['key']))]);
      return Object.assign(cellShowing(look.key, sprite), { bare });
    });
  }

  /** Whether `renderCell` has it at hand. */
  isStyleDrawn(project: Project, cell: number): boolean {
    const [frame, look] = [bareFramesOf(project)[cell], lookOf(project, cell)];
    return !frame || !look || !!this.styled.known(frame, look.key);
  }

  /** Frees what was drawn for frames that are no longer in use, such as another pet's. */
  forgetDrawn(): void {
    for (const cache of [this.bare, this.styled]) cache.forgetRecent();
  }

  private renderFrame(frame: Recipe): Promise<RenderedCell> {
    return this.bare.get(frame, frameKey(frame), async () =>
      cellShowing(frameKey(frame), await this.draw({ drawings: [frame], bodyAt: 0, finish: {} })),
    );
  }
}

/** The renderer that has the pet's figures at hand. */
export class Compositor extends CellRenderer {
  readonly arts: ArtLoader;
  readonly sprites: Sprites;

  constructor(sources: SourceStore, jobs: RenderJobs) {
    const sprites = new Sprites(sources, jobs);
    super((look) => sprites.finished(look));
    [this.sprites, this.arts] = [sprites, sprites.arts];
  }

  /** A cell as it ships, `zoom` times as large. Nothing is kept of it, so that any number can be drawn in turn. */
  async drawOnce(project: Project, cell: number, zoom = 1): Promise<Pixels> {
    const [frame, size] = [bareFramesOf(project)[cell], fittedRect({ ...ORIGIN, scale: zoom }, CELL)];
    if (!frame) return createPixels(size.width, size.height);
    const look = lookAt(project, cell, zoom) ?? { drawings: [frame], bodyAt: 0, finish: {} };
    const { pixels, offset } = await this.sprites.finished(look);
    return crop(pixels, shifted(size, -offset.x, -offset.y));
  }

  override forgetDrawn(): void {
    super.forgetDrawn();
    this.sprites.forget();
  }
}
