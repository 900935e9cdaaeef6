// The chunks of an Aseprite file, as docs/ase-file-specs.md in aseprite/aseprite gives them.
// The npm parsers need Node's zlib and inflate without a limit, so this reads the few chunks that we use.
import { range } from 'es-toolkit';
import { viewOf } from '../../../helpers/bytes';
import { present } from '../../../helpers/lists';
import { msg, Problem } from '../../../messages';
import type { Rect, Size } from '../../../pixels/pixels';
import { checkSize, DIRECTIONS, pagesOfTag, type Tag } from '../clip';
import { isGuideLayer } from '../template';

export interface AseLayer {
  readonly name: string;
  /** By its own eye, whatever its group's. A guide or a reference never is. */
  readonly isVisible: boolean;
  readonly isBackground: boolean;
  readonly isGuide: boolean;
  readonly isReference: boolean;
  /** The layers in it, by their numbers, if it is a group. */
  readonly children?: number[];
  readonly opacity: number;
  readonly mode: number;
  readonly tileset: number;
}

export interface AseCel extends Rect {
  readonly layer: number;
  readonly zIndex: number;
  readonly opacity: number;
  readonly isCompressed: boolean;
  readonly data: Uint8Array;
  /** For a tilemap, whose size is in tiles. */
  readonly masks?: {
    readonly id: number;
    readonly flipX: number;
    readonly flipY: number;
    readonly flipDiagonal: number;
  };
}

export interface AseFile extends Size {
  readonly bytesPerPixel: number;
  readonly clearIndex: number;
  /** Each group is flattened before it is laid on the rest, with its own opacity and blend mode. */
  readonly composesGroups: boolean;
  /** The layers that are in no group. */
  readonly top: number[];
  icc?: Uint8Array;
  readonly layers: AseLayer[];
  readonly tilesets: Map<number, Size & { count: number; data: Uint8Array }>;
  readonly frames: { durationMs: number; cels: AseCel[]; palette: Uint8Array }[];
  readonly tags: Tag[];
}

export const CHUNK = {
  oldPalette: 0x0004,
  oldestPalette: 0x0011,
  profile: 0x2007,
  layer: 0x2004,
  cel: 0x2005,
  tags: 0x2018,
  palette: 0x2019,
  tileset: 0x2023,
};
const HEADER_BYTES = 128;
const MOST_DEPTH = 64;
const FRAME_MAGIC = 0xf1fa;

/** Reads little-endian fields in turn, and throws at the end of its bytes. */
class Cursor {
  private at = 0;
  private readonly view: DataView;

  constructor(private readonly all: Uint8Array) {
    this.view = viewOf(all);
  }

  skip = (count: number): number => (this.at += count) - count;
  byte = (): number => this.view.getUint8(this.skip(1));
  word = (): number => this.view.getUint16(this.skip(2), true);
  short = (): number => this.view.getInt16(this.skip(2), true);
  dword = (): number => this.view.getUint32(this.skip(4), true);
  text = (): string => new TextDecoder().decode(this.bytes(this.word()));

  bytes(count = this.all.length - this.at): Uint8Array {
    if (count < 0 || this.at + count > this.all.length) throw new RangeError('past the end');
    return this.all.subarray(this.skip(count), this.at);
  }
}

export function parseAseprite(bytes: Uint8Array, name: string): AseFile {
  const head = new Cursor(bytes);
  if (head.dword() > bytes.length)
    throw new Problem(msg('image.truncated', { file: name, format: 'Aseprite' }));
  head.skip(2);
  const [count, width, height, depth, flags] = [
    head.word(),
    head.word(),
    head.word(),
    head.word(),
    head.dword(),
  ];
  checkSize(name, { width, height }, count);
  if (![8, 16, 32].includes(depth)) throw new RangeError('colour depth');
  const file: AseFile = {
    width,
    height,
    bytesPerPixel: depth / 8,
    clearIndex: bytes[28],
    composesGroups: (flags & 2) !== 0,
    top: [],
    layers: [],
    tilesets: new Map(),
    frames: [],
    tags: [],
  };
  /** The latest layer at each depth. */
  const latest: AseLayer[] = [];

  const body = new Cursor(bytes.subarray(HEADER_BYTES));
  while (file.frames.length < count) {
    const frame = new Cursor(body.bytes(body.dword() - 4));
    if (frame.word() !== FRAME_MAGIC) throw new RangeError('not a frame');
    const [oldCount, durationMs, , newCount] = [frame.word(), frame.word(), frame.word(), frame.dword()];
    const cels: AseCel[] = [];
    // A frame's palette is the one before it, with its own changes.
    const palette = file.frames.at(-1)?.palette.slice() ?? new Uint8Array(1024);
    let hasNewPalette = false;
    for (let left = newCount || oldCount; left > 0; left--) {
      const chunk = new Cursor(frame.bytes(frame.dword() - 4));
      const type = chunk.word();
      if (type === CHUNK.layer) readLayer(chunk, file, latest, (flags & 1) !== 0);
      else if (type === CHUNK.cel) cels.push(...present([readCel(chunk, file)]));
      else if (type === CHUNK.tags) file.tags.push(...readTags(chunk, count));
      else if (type === CHUNK.tileset) readTileset(chunk, file);
      else if (type === CHUNK.palette) readPalette(chunk, palette);
      else if (type === CHUNK.profile) file.icc = readProfile(chunk);
      else if (type === CHUNK.oldPalette && !hasNewPalette) readOldPalette(chunk, palette, 255);
      else if (type === CHUNK.oldestPalette && !hasNewPalette) readOldPalette(chunk, palette, 63);
      hasNewPalette ||= type === CHUNK.palette;
    }
    file.frames.push({ durationMs, cels, palette });
  }
  return file;
}

function readLayer(chunk: Cursor, file: AseFile, latest: AseLayer[], hasOpacity: boolean): void {
  const [flags, type, depth, , mode, opacity] = [
    chunk.word(),
    chunk.word(),
    chunk.word(),
    chunk.dword(),
    chunk.word(),
    chunk.byte(),
  ];
  chunk.skip(3);
  const name = chunk.text();
  const [isGuide, isReference] = [isGuideLayer(name), (flags & 64) !== 0];
  const parent = depth > 0 ? latest.at(depth - 1) : undefined;
  if (depth > MOST_DEPTH || (depth > 0 && !parent?.children)) throw new RangeError('no group');
  latest[depth] = {
    name,
    isVisible: (flags & 1) !== 0 && !isReference && !isGuide,
    isBackground: (flags & 8) !== 0,
    isGuide,
    isReference,
    ...(type === 1 && { children: [] }),
    opacity: hasOpacity ? opacity / 255 : 1,
    mode,
    tileset: type === 2 ? chunk.dword() : 0,
  };
  (parent?.children ?? file.top).push(file.layers.push(latest[depth]) - 1);
}

/** Undefined for none, or sRGB. */
function readProfile(chunk: Cursor): Uint8Array | undefined {
  const type = chunk.word();
  chunk.skip(14);
  return type === 2 ? chunk.bytes(chunk.dword()) : undefined;
}

function readCel(chunk: Cursor, { frames }: AseFile): AseCel | undefined {
  const [layer, x, y, opacity, type, zIndex] = [
    chunk.word(),
    chunk.short(),
    chunk.short(),
    chunk.byte() / 255,
    chunk.word(),
    chunk.short(),
  ];
  chunk.skip(5);
  if (type === 1) {
    // It shares only the pixels.
    const linked = frames[chunk.word()].cels.find((cel) => cel.layer === layer);
    return linked && { ...linked, x, y, opacity, zIndex };
  }
  const cel = {
    layer,
    x,
    y,
    opacity,
    zIndex,
    width: chunk.word(),
    height: chunk.word(),
    isCompressed: type !== 0,
  };
  if (type !== 3) return { ...cel, data: chunk.bytes() };
  chunk.skip(2);
  const masks = {
    id: chunk.dword(),
    flipX: chunk.dword(),
    flipY: chunk.dword(),
    flipDiagonal: chunk.dword(),
  };
  chunk.skip(10);
  return { ...cel, masks, data: chunk.bytes() };
}

function readTags(chunk: Cursor, frameCount: number): Tag[] {
  const count = chunk.word();
  chunk.skip(8);
  return range(count).map(() => {
    const pages = pagesOfTag(chunk.word(), chunk.word(), DIRECTIONS[chunk.byte()] ?? '', frameCount);
    chunk.skip(12);
    return { name: chunk.text(), pages };
  });
}

function readTileset(chunk: Cursor, { tilesets }: AseFile): void {
  const [id, flags, count, width, height] = [
    chunk.dword(),
    chunk.dword(),
    chunk.dword(),
    chunk.word(),
    chunk.word(),
  ];
  chunk.skip(16);
  chunk.text();
  if (flags & 1) chunk.skip(8);
  if (flags & 2) tilesets.set(id, { width, height, count, data: chunk.bytes(chunk.dword()) });
}

function readPalette(chunk: Cursor, palette: Uint8Array): void {
  const [, first, last] = [chunk.dword(), chunk.dword(), chunk.dword()];
  chunk.skip(8);
  for (let index = first; index <= Math.min(255, last); index++) {
    const hasName = chunk.word() & 1;
    palette.set(chunk.bytes(4), 4 * index);
    if (hasName) chunk.text();
  }
}

/** `most` is the level that stands for full brightness. */
function readOldPalette(chunk: Cursor, palette: Uint8Array, most: number): void {
  for (let packets = chunk.word(), index = 0; packets > 0; packets--) {
    index += chunk.byte();
    for (let left = chunk.byte() || 256; left > 0; left--)
      palette.set([...chunk.bytes(3).map((level) => Math.round((255 * level) / most)), 255], 4 * index++);
  }
}
