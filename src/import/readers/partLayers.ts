// A file of one pose whose layers are named as its parts.
import { uniq } from 'es-toolkit';
import type { LayerKind } from '../../atlas/pose/kinds';
import type { Pixels } from '../../pixels/pixels';
import { expressionNamed, hasDraftWord, isLinesName, isShadingName, partNamed } from './partNames';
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
  /** Lines are shared among the parts under them. */
  readonly kind: LayerKind | 'lines';
}

/** More would be the strokes of a painting rather than parts. */
const MOST_PARTS = 80;

const hasPartsInside = ({ children = [] }: LayerNode): boolean =>
  children.some((child) => child.isHidden || partNamed(child.name) || hasPartsInside(child));

/** What a layer has from the groups that it lies in. */
interface Inherited {
  readonly kind?: LayerKind;
  readonly isHidden?: boolean;
  readonly isDraft?: boolean;
}

function partsOf(node: LayerNode, within: Inherited): NamedPart[] {
  const { name, draw, children = [] } = node;
  const own = {
    kind: partNamed(name) ?? within.kind,
    isHidden: within.isHidden || node.isHidden,
    isDraft: within.isDraft || isDiscardedName(name) || hasDraftWord(name),
  };
  if (own.isHidden && own.isDraft) return [];
  const expression = own.isHidden && expressionNamed(name, within.kind);
  if (expression) return [{ name, draw, kind: expression }];
  if (hasPartsInside(node) || own.isHidden) return children.flatMap((child) => partsOf(child, own));
  // The parts take their shading from the picture.
  if (isShadingName(name)) return [];
  return [{ name, draw, kind: isLinesName(name) ? 'lines' : (own.kind ?? 'body') }];
}

/** From the back to the front, with the hidden layers that are expressions. None, unless it names two kinds of part. */
export function partsIn(layers: readonly LayerNode[]): NamedPart[] {
  const parts = layers.flatMap((layer) => partsOf(layer, {}));
  const kinds = uniq(parts.map(({ kind }) => kind)).filter((kind) => kind !== 'lines');
  return kinds.length > 1 && parts.length <= MOST_PARTS ? parts : [];
}
