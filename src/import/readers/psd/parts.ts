import type { Layer as PsdLayer } from 'ag-psd';
import { uniq } from 'es-toolkit';
import { present, splitIntoRuns } from '../../../helpers/lists';
import type { Size } from '../../../pixels/pixels';
import type { LayerNode } from '../partLayers';
import { isLinesName, partNamed } from '../partNames';
import { drawLayers } from './drawLayers';

const isShading = ({ name = '', clipping, adjustment, blendMode = 'normal' }: PsdLayer): boolean =>
  !!clipping || !!adjustment || (!['normal', 'pass through'].includes(blendMode) && !isLinesName(name));

/**
 * Shading goes with the layer under it, and only as far as that reaches. `inGroups` puts layers back in
 * the groups that they lie in, whose masks, opacity and shading are theirs too.
 */
export const nodesOf = (
  layers: readonly PsdLayer[],
  size: Size,
  inGroups = (own: PsdLayer[]): PsdLayer[] => own,
): LayerNode[] =>
  splitIntoRuns(layers, isShading).map(([base, ...over]) => {
    const shownWith = (children: PsdLayer[] | undefined): PsdLayer[] =>
      inGroups([
        { ...base, children, hidden: false },
        ...over.map((layer) => ({ ...layer, clipping: true })),
      ]);
    return {
      name: base.name ?? '',
      isHidden: !!base.hidden,
      children: base.children && nodesOf(base.children, size, shownWith),
      draw: () => drawLayers(shownWith(base.children), size),
    };
  });

/** Parts may be as alike in size as frames are. One such name proves little, as a frame may be called “hand up”. */
export const showsSeveralParts = (layers: readonly PsdLayer[]): boolean =>
  uniq(present(layers.map(({ name = '', hidden }) => !hidden && partNamed(name)))).length > 1;
