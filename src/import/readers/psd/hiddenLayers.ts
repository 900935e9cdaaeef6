// Artists hide the frames of an animation, but also what they have discarded, which must never ship.
import type { Layer as PsdLayer } from 'ag-psd';
import { uniqBy } from 'es-toolkit';
import { actionNamed } from '../../frameNames';

const DISCARDED_NAME =
  /(^|[^a-z])(old|older|previous|backup|bak|unused|discarded|rejected|wip|alt|v\d+|ver|version|try|attempt|option)([^a-z]|$)|旧|备份|废|版本|ボツ|没|이전|버전/i;
/** Its number counts versions, not frames. */
const VERSION_NAME =
  /((^|[^a-z])(v|ver|version|try|attempt|option|alt|wip|old|backup)|版本|버전)[\s._-]*\d+\D*$/i;
/** Two such are an animation, where any drawing that was started twice has a “Layer 1” and a “Layer 2”. */
const FRAME_NAME = /^(f|frame|帧|幀|フレーム|프레임)?[\s_-]*\d/i;
const PADDED_NUMBER = /(^|\D)0\d+$/;
const FINAL_NAME = /(^|[^a-z])(final|finished)([^a-z]|$)|最终|定稿|完成|최종/i;
/** GIMP writes a frame's time after its name. */
const TIMING = /\s*\(\d+\s*ms\).*$/;
const NUMBER = /\d+(?=\D*$)/;

export const isDiscardedName = (name: string): boolean => DISCARDED_NAME.test(name);

const nameOf = ({ name = '' }: PsdLayer): string => name.replace(TIMING, '');

/** The layers that are named as this one is, but for their numbers. */
function seriesAround(layer: PsdLayer, among: readonly PsdLayer[]): PsdLayer[] {
  const stemOf = (each: PsdLayer): string =>
    nameOf(each)
      .replace(NUMBER, '')
      .replace(/[\s_-]/g, '')
      .toLowerCase();
  if (!NUMBER.test(nameOf(layer)) || VERSION_NAME.test(nameOf(layer))) return [];
  return uniqBy(
    among.filter((other) => NUMBER.test(nameOf(other)) && stemOf(other) === stemOf(layer)),
    nameOf,
  );
}

function isInSeries(layer: PsdLayer, among: readonly PsdLayer[]): boolean {
  const [name, series] = [nameOf(layer), seriesAround(layer, among)];
  const isShown = series.some(({ hidden }) => !hidden);
  if (isShown && series.length > 2) return true;
  const isNamedAsFrame =
    FRAME_NAME.test(name) || !!actionNamed(name) || (isShown && PADDED_NUMBER.test(name));
  return series.length > 1 && isNamedAsFrame && !DISCARDED_NAME.test(name);
}

const isOnTimeline = ({ animationFrames = [] }: PsdLayer): boolean =>
  animationFrames.some(({ enable }) => enable !== undefined);

export interface Evidence {
  /** The file has a timeline. */
  readonly isTimed: boolean;
  /** The layers lie in a group that is named after an action. */
  readonly isInAction: boolean;
}

/** Whether the file shows that a hidden layer is a frame, or a group of them. */
export function isHiddenFrame(
  layer: PsdLayer,
  among: readonly PsdLayer[],
  { isTimed, isInAction }: Evidence,
): boolean {
  const { name = '', children, animationFrames = [] } = layer;
  if (isTimed && among.some(isOnTimeline)) return animationFrames.some(({ enable }) => enable);
  if (isInSeries(layer, among)) return true;
  if (DISCARDED_NAME.test(name)) return false;
  if (children && actionNamed(name)) return true;
  // Beside a numbered series it is no part of that, and beside the final drawing it is an earlier one.
  const outranks = (other: PsdLayer): boolean => isInSeries(other, among) || FINAL_NAME.test(nameOf(other));
  return (isTimed || isInAction) && !among.some(outranks);
}
