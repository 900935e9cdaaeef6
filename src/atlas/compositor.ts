import { LRUCache } from 'lru-cache';
import { bytesOf, type Bytes } from '../helpers/bytes';
import { groupBy, present } from '../helpers/lists';
import type { Remote } from '../helpers/remote';
import { msg, Problem } from '../messages';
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
import { artKey, frameKey, sheetFrames, type Art, type Frame, type Project, type SourceId } from './project';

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
export type RenderJobs = Remote<{
  loadArt: (source: Bytes, name: string, arts: readonly Art[]) => Pixels[];
  drawSprite: typeof drawSprite;
}>;

const MEGABYTE = 2 ** 20;

function cacheOf<Value extends object>(megabytes: number, pixelsIn: (value: Value) => Pixels[]) {
  return new LRUCache<string, Value>({
    maxSize: megabytes * MEGABYTE,
    sizeCalculation: (value) => pixelsIn(value).reduce((bytes, { data }) => bytes + data.length, 1),
  });
}

/** Renders frames from their original files. Preview, lint and export all read its output. */
export class Compositor {
  private readonly sources = new Map<SourceId, Blob>();
  private readonly arts = cacheOf<Pixels>(384, (art) => [art]);
  private readonly sprites = cacheOf<Sprite>(48, (sprite) => [sprite.pixels]);
  private readonly cells = cacheOf<RenderedCell>(24, (cell) => [cell.pixels, cell.sprite]);
  /** Keeps the cells of frames that are still in use, however full the caches get. */
  private readonly inUse = new WeakMap<Frame, WeakRef<RenderedCell>>();

  constructor(private readonly jobs: RenderJobs) {}

  /** `file` must not be backed by a file on disk, which the artist may change or delete. */
  addSource(id: SourceId, file: Blob): void {
    this.sources.set(id, file);
  }

  source(id: SourceId): Blob {
    const file = this.sources.get(id);
    if (!file) throw new Problem(msg('project.sourceMissing'));
    return file;
  }

  /** Takes art that an importer has already decoded, to save decoding it again. */
  addArt(art: Art, pixels: Pixels): void {
    this.arts.set(artKey(art), pixels);
  }

  renderSheet(project: Project): Promise<RenderedCells> {
    return this.render(project, sheetFrames(project));
  }

  async render(project: Project, frames: readonly (Frame | null)[]): Promise<RenderedCells> {
    const ready = new Map(present(frames).map((frame) => [frameKey(frame), this.cached(frame)]));
    const waiting = new Map(present(frames).map((frame) => [frameKey(frame), frame]));
    for (const [key, cell] of ready) if (cell) waiting.delete(key);

    const bySource = groupBy(waiting.values(), (frame) => frame.art.source);
    await Promise.all(
      [...bySource].map(async ([id, group]) => {
        const sprites = await this.spritesOf(group, project.sources[id]?.name ?? id);
        group.forEach((frame, at) => ready.set(frameKey(frame), this.compose(frame, sprites[at])));
      }),
    );
    return frames.map((frame) => {
      const cell = frame && ready.get(frameKey(frame));
      if (cell) this.inUse.set(frame, new WeakRef(cell));
      return cell ?? null;
    });
  }

  private cached(frame: Frame): RenderedCell | undefined {
    return this.inUse.get(frame)?.deref() ?? this.cells.get(frameKey(frame));
  }

  /** `frames` all come from one source, which is decoded at most once. */
  private async spritesOf(frames: readonly Frame[], sourceName: string): Promise<Sprite[]> {
    // Retouches are laid on here, so that a brush stroke never waits for the source to be decoded.
    const layersOf = (art: Art): Art[] => [
      untouchedArt(art),
      ...(revealsBackground(art) ? [rawArt(art)] : []),
    ];
    const wanted = new Map(
      frames
        .filter(({ art }) => !this.arts.has(artKey(art)))
        .flatMap(({ art }) => layersOf(art))
        .map((art) => [artKey(art), art]),
    );
    const known = new Map(
      [...frames.map(({ art }) => artKey(art)), ...wanted.keys()].map((key) => [key, this.arts.get(key)]),
    );
    let loading: Promise<void> | undefined;
    const load = async (): Promise<void> => {
      const missing = [...wanted.values()].filter((art) => !known.get(artKey(art)));
      if (missing.length === 0) return;
      const loaded = await this.jobs.loadArt(
        await bytesOf(this.source(missing[0].source)),
        sourceName,
        missing,
      );
      missing.forEach((art, at) => {
        known.set(artKey(art), loaded[at]);
        this.addArt(art, loaded[at]);
      });
    };
    const artOf = async (art: Art): Promise<Pixels> => {
      const ready = known.get(artKey(art));
      if (ready) return ready;
      await (loading ??= load());
      const [cut, raw = cut] = present(layersOf(art).map((layer) => known.get(artKey(layer))));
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

  private compose(frame: Frame, { pixels: sprite, offset }: Sprite): RenderedCell {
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
