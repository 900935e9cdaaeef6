// What OpenPets allows in an SVG sheet, from install-pet's spritesheet.ts: shapes, gradients and clip paths, with no
// styles, text, pictures or scripts.
import type { Size } from '../pixels/pixels';

const MOST = { bytes: 8 * 2 ** 20, elements: 20_000 };
const ELEMENT =
  /^(svg|g|defs|title|desc|path|rect|circle|ellipse|line|poly(line|gon)|(linear|radial)Gradient|stop|clipPath)$/;
const GEOMETRY =
  /^([xy][12]?|[crf][xy]|f?r|d|points|width|height|offset|transform|viewBox|preserveAspectRatio)$/;
const PAINT =
  /^(fill(-opacity|-rule)?|stroke(-(width|opacity|line(cap|join)|miterlimit|dash(array|offset)))?|stop-(color|opacity)|opacity|color)$/;
const OTHER =
  /^(id|xmlns|version|clip-(path|rule)|clipPathUnits|gradient(Units|Transform)|spreadMethod|vector-effect|shape-rendering)$/;

const attributesIn = (tag: string): Map<string, string> =>
  new Map(
    [...tag.matchAll(/\s([^\s=]{1,99})\s{0,9}=\s{0,9}(["'])([^]*?)\2/g)].map(([, name, , value]) => [
      name,
      value,
    ]),
  );

function isPlainTag(tag: string): boolean {
  const isPlain = ([name, value]: [string, string]): boolean =>
    [GEOMETRY, PAINT, OTHER].some((names) => names.test(name)) && !/url\s*\((?!#)/i.test(value);
  return ELEMENT.test(/^<([^\s/>]*)/.exec(tag)?.[1] ?? '') && [...attributesIn(tag)].every(isPlain);
}

/** Its size is zero unless it gives one in pixels. */
export function svgFactsOf(bytes: Uint8Array): Size & { isPlainSvg: boolean } {
  const text = new TextDecoder()
    .decode(bytes.subarray(0, MOST.bytes))
    .replace(/^\s*<\?xml[^>]*>|<!--[^]*?(-->|$)/g, '');
  const tags = text.match(/<[^/<][^<>]*>/g) ?? [];
  const root = attributesIn(tags.find((tag) => tag.startsWith('<svg')) ?? '');
  const [width, height] = ['width', 'height'].map(
    (name) => Math.round(Number(root.get(name)?.replace(/px$/, ''))) || 0,
  );
  const viewBox = root
    .get('viewBox')
    ?.trim()
    .split(/[\s,]+/)
    .map(Number)
    .join(' ');
  const isWithinLimits = bytes.length <= MOST.bytes && tags.length <= MOST.elements;
  const isPlainSvg =
    isWithinLimits &&
    root.has('xmlns') &&
    viewBox === `0 0 ${width} ${height}` &&
    !text.includes('&') &&
    tags.every(isPlainTag);
  return { width, height, isPlainSvg };
}
