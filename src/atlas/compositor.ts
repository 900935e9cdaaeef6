import { zip } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import type { Bytes } from '../helpers/bytes';
import { groupBy, present } from '../helpers/lists';
import type { Remote } from '../helpers/remote';
import { shifted } from '../pixels/geometry';
import {
  boundsOf,
  countFilled,
  createPixels,
  paste,
  VISIBLE_ALPHA,
  type Pixels,
  type Point,
  type Rect,
} from '../pixels/pixels';
import {
  drawSprite,
  finishArt,
  isPlainCopy,
  poseOf,
  rawArt,
  revealsBackground,
  untouchedArt,
  type Sprite,
} from './drawing';
import { CELL, cellRect, sheetSize, type Layout } from './grid';
import { frameKey, keyOf, sheetFrames, type Art, type Project, type Recipe, type SourceId } from './project';
import type { Blobs, SourceStore } from './sourceStore';

export interface RenderedCell {
  /** Cells with equal keys have equal pixels. */
  readonly key: string;
  readonly pixels: Pixels;
  /** Pixels in the cell that are not fully clear. */
  readonly filledPx: number;
  /** The whole of the art, including what lies beyond the cell's edges. */
  readonly sprite: Pixels;
  readonly spriteAt: Point;
  /** Around the visible art, in cell pixels. It may reach beyond the cell. */
  readonly box: Rect | null;
}

export type RenderedCells = readonly (RenderedCell | null)[];
type RenderJobs = Remote<{
  loadArt: (source: Bytes, name: string, arts: readonly Art[], mattes: Blobs) => Pixels[];
  drawSprite: typeof drawSprite;
}>;

/** Art, with the pixels that it gives. */
export type Decoded = readonly [art: Art, pixels: Pixels];

export const MOST_DECODED_MB = 384;
const MEGABYTE = 2 ** 20;

function cacheOf<Value extends object>(megabytes: number, pixelsIn: (value: Value) => Pixels[]) {
  return new LRUCache<string, Value>({
    maxSize: megabytes * MEGABYTE,
    sizeCalculation: (value) => pixelsIn(value).reduce((bytes, { data }) => bytes + data.length, 1),
  });
}

/** Renders frames from their original files. Preview, lint and export all read its output. */
export class Compositor {
  private readonly arts = cacheOf<Decoded>(MOST_DECODED_MB, ([, pixels]) => [pixels]);
  private readonly sprites = cacheOf<Sprite>(48, (sprite) => [sprite.pixels]);
  private readonly cells = cacheOf<RenderedCell>(24, (cell) => [cell.pixels, cell.sprite]);
  /** Keeps the cells of frames that are still in use, however full the caches get. */
  private readonly inUse = new WeakMap<Recipe, WeakRef<RenderedCell>>();

  constructor(
    private readonly sources: SourceStore,
    private readonly jobs: RenderJobs,
  ) {}

  /** Takes art that has already been decoded, to save decoding it again. */
  prime(decoded: readonly Decoded[]): void {
    for (const each of decoded) this.arts.set(keyOf(each[0]), each);
  }

  /** Frees the decoded art of every other source. */
  keepOnly(wanted: ReadonlySet<SourceId>): void {
    for (const [key, [art]] of [...this.arts]) if (!wanted.has(art.source)) this.arts.delete(key);
  }

  renderSheet(project: Project): Promise<RenderedCells> {
    return this.render(sheetFrames(project));
  }

  async render(frames: readonly (Recipe | null)[]): Promise<RenderedCells> {
    const ready = new Map(present(frames).map((frame) => [frameKey(frame), this.cached(frame)]));
    const waiting = new Map(present(frames).map((frame) => [frameKey(frame), frame]));
    for (const [key, cell] of ready) if (cell) waiting.delete(key);

    const bySource = groupBy(waiting.values(), ({ art }) => `${art.source} ${art.edition}`);
    await Promise.all(
      [...bySource.values()].map(async (group) => {
        const sprites = await this.spritesOf(group);
        group.forEach((frame, at) => ready.set(frameKey(frame), this.compose(frame, sprites[at])));
      }),
    );
    return frames.map((frame) => {
      const cell = frame && ready.get(frameKey(frame));
      if (cell) this.inUse.set(frame, new WeakRef(cell));
      return cell ?? null;
    });
  }

  private cached(frame: Recipe): RenderedCell | undefined {
    return this.inUse.get(frame)?.deref() ?? this.cells.get(frameKey(frame));
  }

  /** `frames` all come from one source, which is decoded at most once. */
  private async spritesOf(frames: readonly Recipe[]): Promise<Sprite[]> {
    // Retouches are laid on here, so that a brush stroke never waits for the source to be decoded.
    const layersOf = (art: Art): Art[] => [
      untouchedArt(art),
      ...(revealsBackground(art) ? [rawArt(art)] : []),
    ];
    const wanted = new Map(
      frames
        .filter(({ art }) => !this.arts.has(keyOf(art)))
        .flatMap(({ art }) => layersOf(art))
        .map((art) => [keyOf(art), art]),
    );
    const known = new Map(
      [...frames.map(({ art }) => keyOf(art)), ...wanted.keys()].map((key) => [key, this.arts.get(key)?.[1]]),
    );
    let loading: Promise<void> | undefined;
    const load = async (): Promise<void> => {
      const missing = [...wanted.values()].filter((art) => !known.get(keyOf(art)));
      if (missing.length === 0) return;
      const mattes = new Map(
        present(missing.map(({ matte }) => matte)).map((id) => [id, this.sources.get(id)]),
      );
      const loaded = await this.jobs.loadArt(
        await this.sources.bytes(missing[0].source),
        frames[0].name,
        missing,
        mattes,
      );
      missing.forEach((art, at) => known.set(keyOf(art), loaded[at]));
      this.prime(zip(missing, loaded));
    };
    const artOf = async (art: Art): Promise<Pixels> => {
      const ready = known.get(keyOf(art));
      if (ready) return ready;
      await (loading ??= load());
      const [cut, raw = cut] = present(layersOf(art).map((layer) => known.get(keyOf(layer))));
      return finishArt(art, cut, raw);
    };

    return Promise.all(
      frames.map(async (frame) => {
        const pose = poseOf(frame.placement);
        const key = frameKey({ ...frame, placement: pose });
        const draw = isPlainCopy(pose) ? drawSprite : this.jobs.drawSprite;
        const sprite = this.sprites.get(key) ?? (await draw(await artOf(frame.art), pose));
        this.sprites.set(key, sprite);
        return sprite;
      }),
    );
  }

  private compose(frame: Recipe, { pixels: sprite, offset }: Sprite): RenderedCell {
    const spriteAt = {
      x: Math.floor(frame.placement.x) + offset.x,
      y: Math.floor(frame.placement.y) + offset.y,
    };
    const pixels = createPixels(CELL.width, CELL.height);
    paste(pixels, sprite, spriteAt.x, spriteAt.y);
    const visible = boundsOf(sprite, VISIBLE_ALPHA);
    const box = visible && shifted(visible, spriteAt.x, spriteAt.y);
    const cell = { key: frameKey(frame), pixels, filledPx: countFilled(pixels), sprite, spriteAt, box };
    this.cells.set(cell.key, cell);
    return cell;
  }
}

export function assembleSheet(layout: Layout, cells: RenderedCells): Pixels {
  const { width, height } = sheetSize(layout);
  const sheet = createPixels(width, height);
  cells.forEach((cell, index) => {
    if (cell) paste(sheet, cell.pixels, cellRect(index).x, cellRect(index).y);
  });
  return sheet;
}
