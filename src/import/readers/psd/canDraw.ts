import type { Layer as PsdLayer } from 'ag-psd';
import { BLEND_MODES } from '../../../pixels/blending';
import { masksOf } from './drawLayers';

const isUntouchedRange = (range: readonly number[]): boolean => range.join() === '0,0,255,255';

function hasEffects({ effects }: PsdLayer): boolean {
  const { disabled, scale, ...kinds } = effects ?? {};
  return (
    !disabled &&
    Object.values(kinds)
      .flat()
      .some(({ enabled }) => enabled)
  );
}

/** “Blend if”. */
function hasBlendingRanges({ blendingRanges: given }: PsdLayer): boolean {
  const ranges = given
    ? [
        given.compositeGrayBlendSource,
        given.compositeGraphBlendDestinationRange,
        ...given.ranges.flatMap(({ sourceRange, destRange }) => [sourceRange, destRange]),
      ]
    : [];
  return !ranges.every(isUntouchedRange);
}

/** A shape comes with its pixels, and some writers also draw a vector mask as a plain one. */
function needsVectors({ vectorMask, vectorFill, imageData, mask }: PsdLayer): boolean {
  return vectorFill ? !imageData : !!vectorMask && !vectorMask.disable && !mask?.fromVectorData;
}

/** Whether `drawLayers` shows all that is visible of these. */
export function canDraw(layers: readonly PsdLayer[]): boolean {
  return layers.every((layer) => {
    const { hidden, children = [], blendMode = 'normal', fillOpacity = 1 } = layer;
    const isBeyondUs =
      !!layer.adjustment ||
      !!layer.knockout ||
      !!layer.channelBlendingRestrictions?.length ||
      !(blendMode in BLEND_MODES || blendMode === 'pass through') ||
      (blendMode === 'hard mix' && fillOpacity < 1) ||
      masksOf(layer).some(({ userMaskFeather }) => userMaskFeather) ||
      [hasEffects, hasBlendingRanges, needsVectors].some((has) => has(layer));
    return hidden || (!isBeyondUs && canDraw(children));
  });
}
