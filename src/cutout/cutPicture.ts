import { pick, range } from 'es-toolkit';
import { CELL, cellRect, isRowOfCells } from '../atlas/grid';
import type { Cutting, Picture, SourceId, SourceRef } from '../atlas/project';
import { storedAs } from '../atlas/sourceStore';
import type { Bytes } from '../helpers/bytes';
import { present } from '../helpers/lists';
import { msg, Problem } from '../messages';
import { areaOf, encloses, inset, sameRect, shifted } from '../pixels/geometry';
import { pixelArtBlock } from '../pixels/pixelArt';
import { boundsOf, crop, wholeOf, type Pixels, type Rect, type Size } from '../pixels/pixels';
import { areTouching } from '../pixels/regions';
import { hasGuideLines } from './background/guideLines';
import { bestBackground, bestCut, wantsModel, withModel, type Outcome } from './choose';
import type { Cut } from './cut';
import { cutArt } from './cutArt';
import type { Figure } from './figure';
import { boxAround, frameOfPieces, piecesIn } from './figures/cutFigure';
import type { Hints, Likeness } from './figures/found';
import { cellsOfScaledSheet } from './figures/scaledSheet';
import { doubtAbout, likenessOf, overall } from './judge';
import { ALREADY_CLEAR } from './keyer/recipe';
import { storeMatte, type Matte } from './matte/matte';
import type { Predict } from './matte/model';
import type { Backdrop } from './separate';
import { settleCuts } from './settleCuts';
import { shapeOf } from './shape';

/**
 * `frame`: one pose, lined up on its canvas by the artist. `figures`: several, to be placed afresh.
 * `grid`: a pet's sheet at another scale. `clip`: an animation. `cells`: a template's frames, each a whole cell at some scale.
 */
export type PictureKind = 'frame' | 'figures' | 'grid' | 'clip' | 'cells';

export interface CutFigure {
  readonly figure: Figure;
  readonly pixels: Pixels;
}

export interface PictureReading extends Size {
  readonly ref: SourceRef;
  readonly kind: Exclude<PictureKind, 'clip' | 'cells'>;
  /** Empty when the picture is wholly clear. */
  readonly lines: readonly (readonly CutFigure[])[];
  /** How it was cut, if it was. */
  readonly cutting?: Omit<Cutting, 'lines'>;
  readonly boxes: readonly (readonly Rect[])[];
  /** Captions, borders and specks that were left out. */
  readonly leftOverCount: number;
  /** From 0 to 1. */
  readonly confidence: number;
  readonly doubt?: Picture['doubt'];
  readonly hasTouching?: boolean;
  readonly likeness?: Likeness;
  /** The model could do better, and was not there to ask. */
  readonly wantsModel: boolean;
  /** If so, what the key made of it, for the reading that asks the model. Null if there is no key. */
  readonly keyed?: Outcome | null;
  /** The matte that the cutting refers to. */
  readonly blobs: ReadonlyMap<SourceId, Bytes>;
}

/** What is not given is worked out from the picture. */
export interface CutOptions extends Hints, Partial<Backdrop>, Pick<PictureReading, 'keyed'> {
  readonly boxes?: readonly (readonly Rect[])[];
  /** Use the model, whatever a key would give. */
  readonly learns?: boolean;
  /** Take it whole, exactly as it is. */
  readonly isAsDrawn?: boolean;
}

const CUTTING = {
  /** A picture no larger than this is one sprite. */
  smallestSheetPx: 40,
  /** The model is not asked about one smaller than this, which is pixel art. */
  smallestLearnedPx: 64,
  /** Faint pixels this far outside a figure are haze rather than its soft edge. */
  hazeFromPx: 8,
};

/** Removes a picture's background and finds its figures. `predict` is used only if no key will do. */
export async function cutPicture(
  picture: Pixels,
  ref: SourceRef,
  name: string,
  options: CutOptions,
  predict?: Predict,
): Promise<PictureReading> {
  const size = { width: picture.width, height: picture.height };
  const isTiny = Math.max(size.width, size.height) <= CUTTING.smallestSheetPx;
  const isCellSized = sameRect(wholeOf(picture), CELL) && !options.boxes && !options.isOneFigure;
  const hints = {
    ...options,
    isInSequence: isCellSized || options.isInSequence,
    isOneFigure: options.isOneFigure || isTiny,
  };
  const uncut = async (more: Partial<PictureReading> = {}): Promise<PictureReading> => {
    const area = boundsOf(picture);
    const whole = area && (await measureArt(picture, ref, { crop: area }, name, name));
    const blank = { leftOverCount: 0, confidence: 1, wantsModel: false, blobs: new Map() };
    return {
      ref,
      ...size,
      ...blank,
      kind: 'frame',
      lines: whole ? [[whole]] : [],
      boxes: whole ? [[area]] : [],
      ...more,
    };
  };

  if (options.isAsDrawn) return uncut();
  const { keyed } = options;
  const background =
    options.learns || keyed === null
      ? null
      : (options.background ?? keyed?.separation.background ?? bestBackground(picture, hints));
  const isTransparent = !!background && !background.key && !options.learned && !options.strokes?.length;
  if (isTransparent && isCellSized) return uncut();
  if (isTransparent && !options.isOneFigure && !options.boxes && isRowOfCells(size)) {
    const cells = range(size.width / CELL.width).map((column) =>
      measureCanvas(picture, ref, name, cellRect(column)),
    );
    return uncut({ lines: [present(await Promise.all(cells))] });
  }

  let outcome =
    keyed ??
    (background && bestCut(picture, { ...pick(options, ['learned', 'strokes']), background }, hints));
  // A tiny sprite can fill its canvas, so that what looks like background is its body.
  if (isTiny && !options.background && (!outcome || isOnlyFeatures(outcome, size))) return uncut();
  const asksModel =
    options.learns ||
    (!options.background &&
      Math.min(size.width, size.height) >= CUTTING.smallestLearnedPx &&
      wantsModel(picture, outcome));
  if (asksModel && predict) outcome = await withModel(picture, outcome, hints, predict);
  const verdict = {
    confidence: outcome ? overall(outcome.score) : 0,
    wantsModel: asksModel && !predict,
    ...(asksModel && !predict && { keyed: outcome }),
  };
  // The key or the strokes that were asked for have left nothing.
  if ((options.background?.key || options.strokes?.length) && outcome?.found.lines.length === 0 && !isTiny)
    return uncut({ lines: [], boxes: [] });
  if (!outcome || outcome.found.lines.length === 0) {
    if (background && hasGuideLines(picture, background))
      throw new Problem(msg('import.onlyGuide', { file: name }));
    const doubt = isTransparent ? undefined : ('background' as const);
    return uncut({ ...verdict, doubt, cutting: { background: ALREADY_CLEAR } });
  }

  const { found, separation, score } = outcome;
  const gridCells = options.boxes || isCellSized ? null : cellsOfScaledSheet(found, picture);
  const lines =
    options.boxes?.map((line) =>
      line
        .map((box) => piecesIn(box, options.boxes?.flat() ?? [], found))
        .filter((pieces) => pieces.length > 0),
    ) ??
    gridCells ??
    (isCellSized ? [[found.lines.flat(2)]] : found.lines);
  const boxes = lines.map((line) => line.map(boxAround));
  const isSingle = boxes.flat().length === 1;
  const leftOverCount = gridCells ? 0 : found.leftOver.length + found.ruled.length;
  const isClean = isTransparent && leftOverCount === 0 && isSingle && !options.boxes;
  if (isClean && encloses(inset(boxes[0][0], -CUTTING.hazeFromPx), boundsOf(picture) ?? boxes[0][0]))
    return uncut({ cutting: { background: separation.background } });

  const { cuts, matte } = settleCuts(
    picture,
    separation,
    lines.flat().map((pieces) => frameOfPieces(pieces, found, picture)),
  );
  const measured = lines.map(async (line, at) => {
    const measure = (cut: Cut): Promise<CutFigure | null> =>
      measureArt(picture, ref, cut, name, `${name} ${at}`, matte);
    return present(await Promise.all(cuts.splice(0, line.length).map(measure)));
  });
  const learned = separation.learned && (await storeMatte(separation.learned));
  const doubt = options.boxes || gridCells ? undefined : doubtAbout(score);
  return {
    ref,
    ...size,
    ...verdict,
    doubt,
    kind: gridCells ? 'grid' : isSingle ? 'frame' : 'figures',
    lines: await Promise.all(measured),
    cutting: {
      background: separation.background,
      ...(learned && { learned: learned[0] }),
      ...(options.strokes?.length && { strokes: options.strokes }),
    },
    boxes,
    leftOverCount,
    hasTouching:
      !gridCells &&
      lines.some((line) => line.some(([body], at) => at > 0 && areTouching(line[at - 1][0], body))),
    likeness: likenessOf(
      found.lines.flat().map(([body]) => body),
      picture,
    ),
    blobs: new Map(present([learned])),
  };
}

function isOnlyFeatures({ separation, found }: Outcome, size: Size): boolean {
  const pieces = found.lines.flat(2);
  return (
    !!separation.background.key && pieces.length !== 1 && pieces.every(({ area }) => area < areaOf(size) / 12)
  );
}

/** The art on one of several canvases that a picture holds. */
async function measureCanvas(
  picture: Pixels,
  ref: SourceRef,
  name: string,
  canvas: Rect,
): Promise<CutFigure | null> {
  const area = boundsOf(picture, 0, canvas);
  return area && measureArt(picture, ref, { crop: area }, name, name, undefined, canvas);
}

async function measureArt(
  picture: Pixels,
  ref: SourceRef,
  cut: Cut,
  name: string,
  line: string,
  matte?: Matte,
  { x, y, ...canvas } = wholeOf(picture),
): Promise<CutFigure | null> {
  const pixels = cutArt(picture, cut, matte);
  const [shape, tight] = [shapeOf(pixels, shifted(cut.crop, -x, -y)), boundsOf(pixels)];
  if (!shape || !tight) return null;
  const { background } = cut;
  const art = {
    ...ref,
    crop: cut.crop,
    stored: await storedAs(pixels, cut.crop),
    ...(background && { background }),
  };
  return {
    figure: { name, art, canvas, origin: { x, y }, shape, line, block: pixelArtBlock(crop(pixels, tight)) },
    pixels,
  };
}
