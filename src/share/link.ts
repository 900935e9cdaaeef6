// What a link holds after its `#`, which browsers never send to a server. See docs/formats.md.
import { checksum } from '../helpers/checksum';
import { msg, Problem } from '../messages';

const LINK_VERSION = 1;
const VIEWER_PAGE = 'view.html';
/** Every current browser takes an address this long. */
export const MOST_LINK_CHARACTERS = 200_000;

export const LINK_KINDS = ['short', 'contained', 'hosted'] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

/** Where a link opens. With a frame, counted from 1, it opens paused. */
export interface Opening {
  readonly action?: string;
  readonly frame?: number;
}

export interface Link extends Opening {
  readonly kind: LinkKind;
  /** An id and key, a reduced package in base64url, or an address. */
  readonly payload: string;
  /** How many the pet had when the link was made. */
  readonly errorCount?: number;
}

const FIELD_OF_KIND: Record<LinkKind, string> = { short: 's', contained: 'c', hosted: 'h' };

export function formatFragment({ kind, payload, action, frame, errorCount }: Link): string {
  const fields = new URLSearchParams({
    v: String(LINK_VERSION),
    ...(action !== undefined && { a: action }),
    ...(frame !== undefined && { f: String(frame) }),
    ...(!!errorCount && { e: String(errorCount) }),
    // Last, and behind its own length, so that a link cut anywhere is known to be cut.
    [FIELD_OF_KIND[kind]]: `${payload.length.toString(36)}.${checksum(payload)}.${payload}`,
  });
  return `#${fields.toString()}`;
}

/** `site` is the address of the studio's folder. */
export function formatLink(site: string, link: Link): string {
  return new URL(VIEWER_PAGE, site).href + formatFragment(link);
}

export const isLinkFragment = (fragment: string): boolean => /^#v=\d/.test(fragment);

export function parseFragment(fragment: string): Link {
  // A cut can fall inside an escape.
  const fields = new URLSearchParams(fragment.replace(/^#/, '').replace(/%[0-9a-f]?$/i, ''));
  if (Number(fields.get('v')) > LINK_VERSION) throw new Problem(msg('link.newer'));
  const kind = LINK_KINDS.find((each) => fields.has(FIELD_OF_KIND[each]));
  const parts = kind && /^([^.]*)\.([^.]*)\.(.*)$/s.exec(fields.get(FIELD_OF_KIND[kind]) ?? '');
  if (!kind || !parts || parts[3].length < parseInt(parts[1], 36)) throw new Problem(msg('link.clipped'));

  // Whatever follows the payload is the full stop or bracket of the sentence that the link stood in.
  const payload = parts[3].slice(0, parseInt(parts[1], 36));
  if (fields.get('v') !== String(LINK_VERSION) || checksum(payload) !== parts[2]) {
    throw new Problem(msg('link.tampered'));
  }
  const [frame, errorCount] = ['f', 'e']
    .map((name) => Number(fields.get(name)))
    .map((count) => (Number.isInteger(count) && count > 0 ? count : undefined));
  return {
    kind,
    payload,
    action: fields.get('a') ?? undefined,
    frame,
    errorCount,
  };
}

export type Reach = 'machine' | 'network' | 'world';

/** Who can open an address. */
export function reachOf(address: string): Reach {
  const { hostname } = new URL(address);
  if (/^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname)) return 'machine';
  const isPrivate =
    /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|\[f[cde].*|.+\.(local|lan)|[\w-]+)$/;
  return isPrivate.test(hostname) ? 'network' : 'world';
}
