import type { Rule } from '../rule';
import { blankStep } from './blankStep';
import { croppedArt } from './croppedArt';
import { detailsText } from './detailsText';
import { emptyCell } from './emptyCell';
import { emptyNeutral } from './emptyNeutral';
import { frameOutsideRow } from './frameOutsideRow';
import { hiddenColour } from './hiddenColour';
import { idUnlikeFolder } from './idUnlikeFolder';
import { implausibleFps } from './implausibleFps';
import { invalidFps } from './invalidFps';
import { invalidId } from './invalidId';
import { invalidIndex } from './invalidIndex';
import { loopOrFallback } from './loopOrFallback';
import { opaqueBackground } from './opaqueBackground';
import { spareCell } from './spareCell';
import { stateRow } from './stateRow';
import { unknownAction } from './unknownAction';
import { unknownState } from './unknownState';

export const RULES: readonly Rule[] = [
  opaqueBackground,
  emptyCell,
  emptyNeutral,
  spareCell,
  croppedArt,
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
];
