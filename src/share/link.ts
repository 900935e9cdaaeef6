// What a link holds after its `#`, which browsers never send to a server. See docs/formats.md.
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
}

const FIELD_OF_KIND: Record<LinkKind, string> = { short: 's', contained: 'c', hosted: 'h' };

/** FNV-1a. It tells a mangled link from a dead one; it is no defence against forgery. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function formatFragment({ kind, payload, action, frame }: Link): string {
  const fields = new URLSearchParams({
    v: String(LINK_VERSION),
    ...(action !== undefined && { a: action }),
    ...(frame !== undefined && { f: String(frame) }),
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
  const frame = Number(fields.get('f'));
  return {
    kind,
    payload,
    action: fields.get('a') ?? undefined,
    frame: Number.isInteger(frame) && frame > 0 ? frame : undefined,
  };
}

type Reach = 'machine' | 'network' | 'world';

/** Who can open an address. */
export function reachOf(address: string): Reach {
  const { hostname } = new URL(address);
  if (/^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname)) return 'machine';
  const isPrivate =
    /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|\[f[cde].*|.+\.(local|lan)|[\w-]+)$/;
  return isPrivate.test(hostname) ? 'network' : 'world';
}
