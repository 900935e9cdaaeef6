// Artists hide the frames of an animation, but also what they have discarded, which must never ship.
import type { Layer as PsdLayer } from 'ag-psd';
import { uniq } from 'es-toolkit';
import { actionNamed } from '../../frameNames';

const DISCARDED_NAME =
  /(^|[^a-z])(old|older|previous|backup|bak|unused|discarded|rejected|wip|alt|v\d+|ver|version|try|attempt|option)([^a-z]|$)|旧|备份|废|版本|ボツ|没|이전|버전/i;
/** What a drawing program calls any new layer. */
const UNNAMED = /^(layer|group|图层|组|レイヤー|グループ|레이어|그룹)?$/i;
const NUMBER = /\d+(?=\D*$)/;

/** Its name, without the number that it has in a series. Null if it has none. */
const seriesOf = ({ name = '' }: PsdLayer): string | null =>
  NUMBER.test(name)
    ? name
        .replace(NUMBER, '')
        .replace(/[\s_-]/g, '')
        .toLowerCase()
    : null;

function isInSeries(layer: PsdLayer, among: readonly PsdLayer[]): boolean {
  const series = seriesOf(layer);
  if (series === null) return false;
  const names = uniq(among.filter((other) => seriesOf(other) === series).map(({ name }) => name));
  // Any drawing that was started twice has a “Layer 1” and a “Layer 2”.
  return names.length >= (series !== '' && UNNAMED.test(series) ? 3 : 2);
}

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
  if (isTimed && animationFrames.some(({ enable }) => enable !== undefined))
    return animationFrames.some(({ enable }) => enable);
  if (DISCARDED_NAME.test(name)) return false;
  if (isInSeries(layer, among) || (children && actionNamed(name))) return true;
  // Beside a numbered series, it is no part of that.
  return (isTimed || isInAction) && !among.some((other) => isInSeries(other, among));
}
