// The first half of compositing: a figure, retouched, posed, coloured and placed.
import { omit, pick } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import type { Remote } from '../helpers/remote';
import type { Pixels, Point } from '../pixels/pixels';
import { ORIGIN } from '../pixels/similarity';
import { ArtLoader, cacheOf, type LoadArt } from './artLoader';
import {
  asSpriteCounts,
  drawSprite,
  FURTHEST,
  isOversized,
  isPlainCopy,
  withinPixel,
  type Drawing,
  type Sprite,
} from './drawing';
import { chained } from './fit';
import { cellCount } from './grid';
import type { drawPosedFrame, prepareForPosing } from './pose/drawPosedFrame';
import type { PosedTreatment, Prepared } from './pose/drawPosedFrame';
import { placementOfFigure, storedFigureOf, usualPosedAt, type PosedFigure } from './pose/posedFigure';
import type { Pose } from './pose/poseSchema';
import { artRect, frameKey, keyOf } from './project';
import type { SourceStore } from './sourceStore';
import type { drawFrame, finishSprite } from './style/drawStyle';
import type { Look } from './style/look';

/** Drawing it is only copying, which is not worth a trip to a worker. */
const isPlainDrawing = ({ placement, matches, colourings, snap, window }: Drawing): boolean =>
  isPlainCopy(placement) && !matches && !colourings && !snap && !window;

const treatmentOf = (drawing: Drawing): PosedTreatment => ({
  ...omit(drawing, ['art', 'pose', 'posed']),
  area: artRect(drawing.art),
});

export type RenderJobs = Remote<{
  drawFrame: typeof drawFrame;
  finishSprite: typeof finishSprite;
  prepareForPosing: typeof prepareForPosing;
  drawPosedFrame: typeof drawPosedFrame;
}> & {
  readonly loadArt: LoadArt;
};

export class Sprites {
  readonly arts: ArtLoader;
  private readonly drawn = cacheOf<Sprite>(32, (sprite) => [sprite.pixels]);
  private readonly prepared = new LRUCache<string, Promise<Prepared>>({ max: 12 });
  private readonly figures = new LRUCache<string, Promise<PosedFigure>>({ max: 2 * cellCount(2) });

  constructor(
    private readonly sources: SourceStore,
    private readonly jobs: RenderJobs,
  ) {
    this.arts = new ArtLoader(sources, jobs.loadArt);
  }

  /** Drawings laid together, from the back to the front, and finished. */
  async finished({ drawings, bodyAt, finish }: Omit<Look, 'key'>): Promise<Sprite> {
    const sprites = await Promise.all(drawings.map((each) => this.spriteOf(each)));
    const isPlain = sprites.length === 1 && Object.keys(finish).length === 0;
    return isPlain ? sprites[0] : this.jobs.finishSprite(sprites, bodyAt, finish);
  }

  /** Does what all the poses of a drawing share. Asking early lets it run while they are being worked out. */
  prepareForPosing({ name, art, matches, snap, placement }: Drawing): Promise<Prepared> {
    const drawing = { name, art, matches, snap, placement: { ...placement, ...ORIGIN, flipped: false } };
    return remembered(this.prepared, frameKey(drawing), async () =>
      this.jobs.prepareForPosing(await this.arts.pixelsOf(drawing), treatmentOf(drawing)),
    );
  }

  /** The stored one, or else, as for a draft, it is posed now. A snapped one has a pixel for each block. */
  posedFigureOf(drawing: Drawing): Promise<PosedFigure> {
    const [stored, { name, art, pose, matches, snap, posedAt }] = [storedFigureOf(drawing), drawing];
    if (stored)
      return remembered(this.figures, keyOf(stored), async () => ({
        pixels: await this.sources.figure(stored, name),
        offset: pick(stored, ['x', 'y']),
        under: stored.under,
      }));
    const placement = snap ? drawing.placement : (posedAt ?? usualPosedAt(drawing));
    const posing = { name, art, pose, matches, snap, placement, window: drawing.window };
    return remembered(this.figures, frameKey(posing), async () => {
      const prepared = await this.prepareForPosing(posing);
      const inBlocks = chained({ ...ORIGIN, scale: 1 / (snap?.block ?? 1) }, placement);
      return {
        ...(await this.jobs.drawPosedFrame(prepared, pose as Pose, treatmentOf(posing))),
        under: { ...placement, ...inBlocks, crisp: prepared.isBlocks },
      };
    });
  }

  /** Frees what was drawn, which may have been another pet's. */
  forget(): void {
    for (const cache of [this.drawn, this.prepared, this.figures]) cache.clear();
  }

  /** Its offset counts from the cell's corner, in blocks if it is snapped to them. */
  private async spriteOf(drawing: Drawing): Promise<Sprite> {
    const { placement, snap } = drawing;
    const window = isOversized(artRect(drawing.art), placement)
      ? asSpriteCounts(FURTHEST, placement)
      : undefined;
    const anywhere = snap ? drawing : { ...drawing, placement: withinPixel(placement), window };
    const key = frameKey(anywhere);
    const sprite =
      this.drawn.get(key) ?? (await (drawing.pose ? this.drawPosed(anywhere) : this.draw(anywhere)));
    this.drawn.set(key, sprite);
    return snap ? sprite : movedBy(placement, sprite);
  }

  private async draw(drawing: Drawing, pixels?: Pixels): Promise<Sprite> {
    const art = pixels ?? (await this.arts.pixelsOf(drawing));
    return isPlainDrawing(drawing)
      ? drawSprite(art, drawing.placement)
      : this.jobs.drawFrame(art, omit(drawing, ['art', 'pose']));
  }

  private async drawPosed(drawing: Drawing): Promise<Sprite> {
    const [figure, { name, art, colourings, snap, window }] = [await this.posedFigureOf(drawing), drawing];
    const placement = snap
      ? { ...figure.offset, scale: 1, flipped: false, crisp: true }
      : placementOfFigure(figure, drawing);
    const flat = {
      name,
      art,
      colourings,
      placement: withinPixel(placement),
      window: window && asSpriteCounts(window, placement),
    };
    return movedBy(placement, await this.draw(flat, figure.pixels));
  }
}

const movedBy = ({ x, y }: Point, { pixels, offset }: Sprite): Sprite => ({
  pixels,
  offset: { x: Math.floor(x) + offset.x, y: Math.floor(y) + offset.y },
});

/** A failure is not remembered. */
function remembered<Value>(
  cache: LRUCache<string, Promise<Value>>,
  key: string,
  make: () => Promise<Value>,
): Promise<Value> {
  const made = cache.get(key) ?? make();
  cache.set(key, made);
  made.catch(() => cache.delete(key));
  return made;
}
