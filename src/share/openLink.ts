import type { Parcel } from '../import/parcel';
import { fromBase64url } from './base64url';
import type { Link } from './link';
import { unpackParcel } from './parcelZip';
import { fetchShare } from './shortLink';

/** What a short or self-contained link holds. In the latter, the sheets are reduced copies. */
export async function parcelOfLink(
  { kind, payload }: Link,
  site: string,
  signal?: AbortSignal,
): Promise<Parcel> {
  return unpackParcel(kind === 'short' ? await fetchShare(site, payload, signal) : fromBase64url(payload));
}
