import type { Layout } from '../atlas/grid';
import { assembleSheet, type SheetParts } from '../atlas/renderedCell';
import { drawFrame, finishSprite } from '../atlas/style/drawStyle';
import { cutArt } from '../cutout/cutArt';
import { encodeSheet } from '../export/encodeSheet';
import { encodeSheetWithin } from '../export/sheetWithin';
import type { Remote } from '../helpers/remote';
import { loadArt } from '../import/loadArt';
import { readPicture, readStill } from '../import/readPicture';
import { readSheet } from '../import/readSheet';
import { decodeImage, encodeLossless, encodePng } from '../pixels/codecs';
import { takeKernels } from '../pixels/kernels';
import type { Pixels } from '../pixels/pixels';
import type { BROWSER_JOBS } from './browserJobs';
import { lazily } from './lazily';
import { warmCodecs, warmEncoder } from './warming';

/** A job that is given the cells, since putting a sheet together would stall the page. */
function onAssembled<Setting, Output>(job: (sheet: Pixels, setting: Setting) => Output) {
  return (layout: Layout, parts: SheetParts, setting: Setting): Output =>
    job(assembleSheet(layout, parts), setting);
}

/** All the heavy work. Each is a pure function of plain data, so that any worker can run it. */
export const JOBS = {
  takeKernels,
  warmCodecs,
  warmEncoder,
  loadArt,
  decodeImage,
  encodeLossless,
  cutArt,
  drawFrame,
  finishSprite,
  findGrid: lazily(async () => (await import('../atlas/style/findGrid')).findGrid),
  placeGroups: lazily(async () => (await import('../arrange/placeGroups')).placeGroups),
  findLandmarks: lazily(async () => (await import('../motion/tracking/findSpot')).findLandmarks),
  trackSpot: lazily(async () => (await import('../motion/tracking/trackSpot')).trackSpot),
  findRegion: lazily(async () => (await import('../motion/tracking/findRegion')).findRegion),
  strokeRegion: lazily(async () => (await import('../motion/tracking/findRegion')).strokeRegion),
  refitRegion: lazily(async () => (await import('../motion/tracking/findRegion')).refitRegion),
  prepareForPosing: lazily(async () => (await import('../atlas/pose/drawPosedFrame')).prepareForPosing),
  partDrawing: lazily(async () => (await import('../atlas/pose/partDrawing')).partDrawing),
  drawPosedFrame: lazily(async () => (await import('../atlas/pose/drawPosedFrame')).drawPosedFrame),
  sketchOf: lazily(async () => (await import('../motion/puppet/sketch')).sketchOf),
  proposeRig: lazily(async () => (await import('../motion/puppet/rig/proposeRig')).proposeRig),
  pointOut: lazily(async () => (await import('../motion/puppet/rig/pointOut')).pointOut),
  performActions: lazily(async () => (await import('../motion/puppet/act/perform')).performActions),
  readSheet,
  readAttachment: lazily(async () => (await import('../import/readAttachment')).readAttachment),
  readPicture,
  readStill,
  unpackAtlas: lazily(async () => (await import('../import/readers/spriteAtlas')).unpackAtlas),
  encodeSheet: onAssembled(encodeSheet),
  encodeCells: lazily(async () => (await import('../export/encodeCells')).encodeCells),
  encodeAnimatedWebp: lazily(async () => (await import('../pixels/animationEncoders')).encodeAnimatedWebp),
  encodePng,
  encodeSheetWithin: onAssembled(encodeSheetWithin),
  extractFrames: lazily(async () => (await import('../import/extractFrames')).extractFrames),
  usedPartOf: lazily(async () => (await import('../export/usedPart')).usedPartOf),
  redrawSource: lazily(async () => (await import('../migrations/redrawSource')).redrawSource),
  bendSprite: lazily(async () => (await import('../migrations/bend')).bendSprite),
  drawOldPose: lazily(async () => (await import('../migrations/pose/drawOldPose')).drawOldPose),
  drawPicture: lazily(async () => (await import('../export/pictures/drawPicture')).drawPicture),
  drawTemplate: lazily(async () => (await import('../export/templates/drawTemplate')).drawTemplate),
  drawGuide: lazily(async () => (await import('../export/kit/guide')).drawGuide),
  readReference: lazily(async () => (await import('../export/kit/reference')).readReference),
  reduceParcel: lazily(async () => (await import('../share/reducedCopy')).reduceParcel),
  restorePet: lazily(async () => (await import('../share/reducedCopy')).restorePet),
};

export type JobName = keyof Jobs;
export type Jobs = Remote<typeof JOBS & typeof BROWSER_JOBS>;

/** The jobs, on the calling thread, where none can be stopped or put first. */
export const localJobs = Object.fromEntries(
  Object.entries(JOBS).map(([name, job]) => [
    name,
    async (...input: never[]) => (await Reflect.apply(job, null, input)) as unknown,
  ]),
) as unknown as Jobs;
