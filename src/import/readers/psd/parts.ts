import type { Layer as PsdLayer } from 'ag-psd';
import { splitIntoRuns } from '../../../helpers/lists';
import type { Size } from '../../../pixels/pixels';
import type { LayerNode } from '../partLayers';
import { drawLayers } from './drawLayers';

const isShading = ({ clipping, adjustment, blendMode = 'normal' }: PsdLayer): boolean =>
  !!clipping || !!adjustment || !['normal', 'pass through'].includes(blendMode);

/** Shading goes with the layer under it, and only as far as that reaches. */
export const nodesOf = (layers: readonly PsdLayer[], size: Size): LayerNode[] =>
  splitIntoRuns(layers, isShading).map(([base, ...over]) => ({
    name: base.name ?? '',
    isHidden: !!base.hidden,
    children: base.children && nodesOf(base.children, size),
    draw: () =>
      drawLayers([{ ...base, hidden: false }, ...over.map((layer) => ({ ...layer, clipping: true }))], size),
  }));
