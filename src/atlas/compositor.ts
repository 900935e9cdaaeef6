import { omit, uniq } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { present } from '../helpers/lists';
import type { Remote } from '../helpers/remote';
import { ORIGIN } from '../pixels/similarity';
import { ArtLoader, cacheOf, type LoadArt } from './artLoader';
import {
  asSpriteCounts,
  drawSprite,
  FURTHEST,
  isOversized,
  isPlainCopy,
  withinPixel,
  type Sprite,
} from './drawing';
import { CELL, ROWS } from './grid';
import type { drawPosedFrame, PosedTreatment, prepareForPosing, Prepared } from './pose/drawPosedFrame';
import type { Pose } from './pose/poseSchema';
import { artRect, frameKey, sheetFrames, type Project, type Recipe } from './project';
import { cellShowing, type RenderedCell, type RenderedCells } from './renderedCell';
import { SourceStore } from './sourceStore';
import type { drawFrame, finishSprite } from './style/drawStyle';
import { isStyled, lookOf, type Drawing } from './style/look';

/** Drawing it is only copying, which is not worth a trip to a worker. */
const isPlainDrawing = ({ placement, matches, colourings, snap, window }: Drawing): boolean =>
  isPlainCopy(placement) && !matches && !colourings && !snap && !window;

const treatmentOf = (drawing: Drawing): PosedTreatment => ({
  ...omit(drawing, ['art', 'pose']),
  area: artRect(drawing.art),
});

type RenderJobs = Remote<{
  drawFrame: typeof drawFrame;
  finishSprite: typeof finishSprite;
  prepareForPosing: typeof prepareForPosing;
  drawPosedFrame: typeof drawPosedFrame;
}> & {
  readonly loadArt: LoadArt;
};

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

/** Renders frames from their stored figures. Preview, lint and export all read its output. */
export class Compositor {
  readonly arts: ArtLoader;
  private readonly sprites = cacheOf<Sprite>(48, (sprite) => [sprite.pixels]);
  private readonly prepared = new LRUCache<string, Promise<Prepared>>({ max: 12 });
  private readonly bare = new CellCache();
  private readonly styled = new CellCache();

  constructor(
    sources: SourceStore,
    private readonly jobs: RenderJobs,
  ) {
    this.arts = new ArtLoader(sources, jobs.loadArt);
  }

  /** The sheet as it ships. */
  async renderSheet(project: Project): Promise<RenderedCells> {
    const bare = await this.renderBare(project);
    return isStyled(project) ? Promise.all(bare.map((_, cell) => this.renderCell(project, cell))) : bare;
  }

  renderBare(project: Project): Promise<RenderedCells> {
    return this.render(sheetFrames(project));
  }

  /** Without any style. */
  render(frames: readonly (Recipe | null)[]): Promise<RenderedCells> {
    return Promise.all(frames.map(async (frame) => frame && this.renderFrame(frame)));
  }

  /** One cell as it ships. */
  async renderCell(project: Project, cell: number): Promise<RenderedCell | null> {
    const [frame, look] = [project.cells[cell], lookOf(project, cell)];
    if (!frame || !look) return frame && this.renderFrame(frame);
    return this.styled.get(frame, look.key, async () => {
      const [bare, ...sprites] = await Promise.all([
        this.renderFrame(frame),
        ...look.drawings.map((each) => this.spriteOf(each)),
      ]);
      return {
        ...cellShowing(look.key, await this.jobs.finishSprite(sprites, look.bodyAt, look.finish)),
        bare,
      };
    });
  }

  /** Whether `renderCell` has it at hand. */
  isStyleDrawn(project: Project, cell: number): boolean {
    const [frame, look] = [project.cells[cell], lookOf(project, cell)];
    return !frame || !look || !!this.styled.known(frame, look.key);
  }

  /** Does what all the poses of a drawing share. Asking early lets it run while they are being worked out. */
  prepareForPosing(drawing: Drawing): Promise<Prepared> {
    const key = frameKey({
      ...drawing,
      pose: undefined,
      placement: { ...drawing.placement, ...ORIGIN, flipped: false },
    });
    const prepare = async (): Promise<Prepared> =>
      this.jobs.prepareForPosing(await this.arts.pixelsOf(drawing), treatmentOf(drawing));
    const prepared = this.prepared.get(key) ?? prepare();
    this.prepared.set(key, prepared);
    prepared.catch(() => this.prepared.delete(key));
    return prepared;
  }

  /** Frees what was drawn for frames that are no longer in use, such as another pet's. */
  forgetDrawn(): void {
    for (const cache of [this.sprites, this.prepared]) cache.clear();
    for (const cache of [this.bare, this.styled]) cache.forgetRecent();
  }

  private renderFrame(frame: Recipe): Promise<RenderedCell> {
    return this.bare.get(frame, frameKey(frame), async () =>
      cellShowing(frameKey(frame), await this.spriteOf(frame)),
    );
  }

  private async draw(drawing: Drawing): Promise<Sprite> {
    if (drawing.pose) return this.drawPuppet(drawing, drawing.pose);
    const art = await this.arts.pixelsOf(drawing);
    return isPlainDrawing(drawing)
      ? drawSprite(art, drawing.placement)
      : this.jobs.drawFrame(art, omit(drawing, ['art']));
  }

  private async drawPuppet(drawing: Drawing, pose: Pose): Promise<Sprite> {
    return this.jobs.drawPosedFrame(await this.prepareForPosing(drawing), pose, treatmentOf(drawing));
  }

  /** Its offset counts from the cell's corner, in blocks if it is snapped to them. */
  private async spriteOf(drawing: Drawing): Promise<Sprite> {
    const { placement, snap } = drawing;
    const window = isOversized(artRect(drawing.art), placement)
      ? asSpriteCounts(FURTHEST, placement)
      : undefined;
    const posed = snap ? drawing : { ...drawing, placement: withinPixel(placement), window };
    const key = frameKey(posed);
    const { pixels, offset } = this.sprites.get(key) ?? (await this.draw(posed));
    this.sprites.set(key, { pixels, offset });
    const { x, y } = snap ? ORIGIN : placement;
    return { pixels, offset: { x: Math.floor(x) + offset.x, y: Math.floor(y) + offset.y } };
  }
}
