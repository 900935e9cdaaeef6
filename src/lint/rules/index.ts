import { blankStep } from './blankStep';
import { colourDrift } from './colourDrift';
import { croppedArt } from './croppedArt';
import { declaredFiles } from './declaredFiles';
import { detailsText } from './detailsText';
import { emptyCell } from './emptyCell';
import { emptyNeutral } from './emptyNeutral';
import { extraFiles } from './extraFiles';
import { flatJump } from './flatJump';
import { frameOutsideRow } from './frameOutsideRow';
import { fringe } from './fringe';
import { gazeAnchor } from './gazeAnchor';
import { hiddenColour } from './hiddenColour';
import { idUnlikeFolder } from './idUnlikeFolder';
import { implausibleFps } from './implausibleFps';
import { invalidFps } from './invalidFps';
import { invalidId } from './invalidId';
import { invalidIndex } from './invalidIndex';
import { leftoverBackground } from './leftoverBackground';
import { lookJump } from './lookJump';
import { looksAlike } from './looksAlike';
import { loopOrFallback } from './loopOrFallback';
import { loopSeam } from './loopSeam';
import { lostOnDesktop } from './lostOnDesktop';
import { madeUp } from './madeUp';
import { nameUnlikeId } from './nameUnlikeId';
import { offBaseline } from './offBaseline';
import { opaqueBackground } from './opaqueBackground';
import { rowOffBaseline } from './rowOffBaseline';
import { rowShape } from './rowShape';
import { rowSize } from './rowSize';
import { runsAlike } from './runsAlike';
import { runsBackwards } from './runsBackwards';
import { shuffledFrames } from './shuffledFrames';
import { sidewaysJolt } from './sidewaysJolt';
import { sizePop } from './sizePop';
import { sleepyIdle } from './sleepyIdle';
import { slicedPose } from './slicedPose';
import { sliver } from './sliver';
import { smallInCell } from './smallInCell';
import { spareCell } from './spareCell';
import { specks } from './specks';
import { spill } from './spill';
import { staleMirror } from './staleMirror';
import { stateRow } from './stateRow';
import { stillRow } from './stillRow';
import { thinMargin } from './thinMargin';
import { touchesBorder } from './touchesBorder';
import { unknownAction } from './unknownAction';
import { unknownState } from './unknownState';
import { unsureCut } from './unsureCut';

/** In the order that a repair takes them: what is in the cells, then its size, its place, and last the room round it. */
export const RULES = [
  unsureCut,
  opaqueBackground,
  emptyCell,
  emptyNeutral,
  staleMirror,
  spill,
  spareCell,
  leftoverBackground,
  fringe,
  slicedPose,
  sliver,
  specks,
  runsBackwards,
  runsAlike,
  shuffledFrames,
  rowShape,
  rowSize,
  sizePop,
  offBaseline,
  sidewaysJolt,
  lookJump,
  rowOffBaseline,
  flatJump,
  loopSeam,
  croppedArt,
  touchesBorder,
  thinMargin,
  smallInCell,
  colourDrift,
  lostOnDesktop,
  stillRow,
  sleepyIdle,
  looksAlike,
  hiddenColour,
  unknownAction,
  invalidIndex,
  frameOutsideRow,
  blankStep,
  invalidFps,
  implausibleFps,
  loopOrFallback,
  unknownState,
  stateRow,
  invalidId,
  detailsText,
  idUnlikeFolder,
  nameUnlikeId,
  gazeAnchor,
  declaredFiles,
  extraFiles,
  madeUp,
];
