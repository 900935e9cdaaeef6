import type { InputFile } from '../import/file';
import { fromBase64url } from './base64url';
import { fetchHostedPet } from './hostedPet';
import type { Link } from './link';
import { fetchShare } from './shortLink';

/** The files that a link stands for. Those of a self-contained link are a reduced copy. */
export async function filesOfLink(
  { kind, payload }: Link,
  site: string,
  signal?: AbortSignal,
): Promise<InputFile[]> {
  if (kind === 'hosted') return fetchHostedPet(payload, signal);
  const zip = kind === 'short' ? await fetchShare(site, payload, signal) : fromBase64url(payload);
  return [{ path: 'pet.zip', blob: new Blob([zip]) }];
}
