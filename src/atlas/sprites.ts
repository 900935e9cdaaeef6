// The first half of compositing: a figure, retouched, posed, coloured and placed.
import { omit, pick } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import type { Remote } from '../helpers/remote';
import type { Pixels, Point } from '../pixels/pixels';
import { ORIGIN } from '../pixels/similarity';
import { plus } from '../pixels/vectors';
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
import { unplacedPoint } from './frameSpace';
import { cellCount } from './grid';
import type { Prepared } from './pose/covering';
import type { drawPosedFrame, PosedTreatment, prepareForPosing } from './pose/drawPosedFrame';
import type { partDrawing, Parted } from './pose/partDrawing';
import { placementOfFigure, storedFigureOf, usualPosedAt, type PosedFigure } from './pose/posedFigure';
import type { Pose, Rig } from './pose/poseSchema';
import { artRect, frameKey, keyOf } from './project';
import type { SourceStore } from './sourceStore';
import type { drawFrame, finishSprite } from './style/drawStyle';
import type { Look } from './style/look';
import { seenThrough } from './style/regions';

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
  partDrawing: typeof partDrawing;
  drawPosedFrame: typeof drawPosedFrame;
}> & {
  readonly loadArt: LoadArt;
};

export class Sprites {
  readonly arts: ArtLoader;
  private readonly drawn = cacheOf<Sprite>(32, (sprite) => [sprite.pixels]);
  private readonly prepared = new LRUCache<string, Promise<Prepared>>({ max: 12 });
  private readonly parted = new LRUCache<string, Promise<Parted>>({ max: 6 });
  private readonly layers = new LRUCache<string, Promise<Sprite>>({ max: 80 });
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
  partedBy(rig: Rig, { name, art, matches, snap, placement }: Drawing): Promise<Parted> {
    const drawing = { name, art, matches, snap, placement: { ...placement, ...ORIGIN, flipped: false } };
    const prepare = async (): Promise<Prepared> =>
      this.jobs.prepareForPosing(await this.arts.pixelsOf(drawing), treatmentOf(drawing));
    return remembered(this.parted, frameKey(drawing) + keyOf(rig), async () =>
      this.jobs.partDrawing(
        await remembered(this.prepared, frameKey(drawing), prepare),
        rig,
        await this.layersOf(rig),
      ),
    );
  }

  /** The pictures of a rig's layers, each at its place in the source. */
  layersOf({ layers = [] }: Pick<Rig, 'layers'>): Promise<Sprite[]> {
    return Promise.all(
      layers.map(({ name, stored }) =>
        remembered(this.layers, keyOf(stored), async () => ({
          pixels: await this.sources.figure(stored, name),
          offset: pick(stored, ['x', 'y']),
        })),
      ),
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
      const parted = await this.partedBy((pose as Pose).rig, posing);
      const inBlocks = chained({ ...ORIGIN, scale: 1 / (snap?.block ?? 1) }, placement);
      return {
        ...(await this.jobs.drawPosedFrame(parted, pose as Pose, treatmentOf(posing))),
        under: { ...placement, ...inBlocks, crisp: parted.softness === 0 },
      };
    });
  }

  /** Frees what was drawn, which may have been another pet's. */
  forget(): void {
    for (const cache of [this.drawn, this.prepared, this.parted, this.layers, this.figures]) cache.clear();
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

  private async draw(
    { colourings, ...rest }: Drawing,
    pixels?: Pixels,
    toSource = (point: Point): Point => plus(point, artRect(rest.art)),
  ): Promise<Sprite> {
    const drawing = {
      ...omit(rest, ['regions', 'outfitStyles']),
      colourings: colourings?.map(seenThrough(toSource)),
    };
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
    const toSource = (point: Point): Point =>
      unplacedPoint({ name, art, placement: figure.under }, plus(point, figure.offset));
    return movedBy(placement, await this.draw(flat, figure.pixels, toSource));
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
