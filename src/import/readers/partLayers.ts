// A file of one pose whose layers are named as its parts.
import { uniq } from 'es-toolkit';
import type { LayerKind } from '../../atlas/pose/kinds';
import type { Pixels } from '../../pixels/pixels';
import { expressionNamed, partNamed } from './partNames';
import { isDiscardedName } from './psd/hiddenLayers';

/** A layer or a group of any format. */
export interface LayerNode {
  readonly name: string;
  readonly isHidden: boolean;
  /** From the bottom up. */
  readonly children?: readonly LayerNode[];
  /** By itself on the whole canvas, as if it were shown. */
  readonly draw: () => Pixels;
}

export interface NamedPart extends Pick<LayerNode, 'name' | 'draw'> {
  readonly kind: LayerKind;
}

/** More would be the strokes of a painting rather than parts. */
const MOST_PARTS = 80;

const hasPartsInside = ({ children = [] }: LayerNode): boolean =>
  children.some((child) => child.isHidden || partNamed(child.name) || hasPartsInside(child));

function partsOf(node: LayerNode, within: LayerKind | undefined, isInHidden: boolean): NamedPart[] {
  const [{ name, draw, children = [] }, isHidden] = [node, isInHidden || node.isHidden];
  const kind = partNamed(name) ?? within;
  if (isHidden && isDiscardedName(name)) return [];
  const expression = isHidden && expressionNamed(name, within);
  if (expression) return [{ name, draw, kind: expression }];
  if (hasPartsInside(node) || isHidden) return children.flatMap((child) => partsOf(child, kind, isHidden));
  return [{ name, draw, kind: kind ?? 'body' }];
}

/** From the back to the front, with the hidden layers that are expressions. None, unless it names two kinds of part. */
export function partsIn(layers: readonly LayerNode[]): NamedPart[] {
  const parts = layers.flatMap((layer) => partsOf(layer, undefined, false));
  return uniq(parts.map(({ kind }) => kind)).length > 1 && parts.length <= MOST_PARTS ? parts : [];
}
