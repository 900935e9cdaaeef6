import { packagePet, reducedPackage, zipOfPackage } from '../../core/package';
import { portable } from '../../hosts/targets/portable';
import { msg, Problem } from '../../messages';
import { toBase64url } from '../../share/base64url';
import { fetchHostedPet } from '../../share/hostedPet';
import { formatLink, MOST_LINK_CHARACTERS, type LinkKind, type Opening } from '../../share/link';
import type { ServerInfo } from '../../share/protocol';
import { findShareServer, uploadShare } from '../../share/shortLink';
import { engine } from '../engine';
import { SITE } from '../site';
import { currentProject } from '../state/document';
import type { StoredLink } from '../storage/database';

/** Room for the page's address and the fragment's other fields. */
const RESERVED_CHARACTERS = 1000;
const MOST_CONTAINED_BYTES = Math.floor(((MOST_LINK_CHARACTERS - RESERVED_CHARACTERS) * 3) / 4);

export interface LinkWish extends Opening {
  /** Null takes the best that is available. */
  readonly kind: LinkKind | null;
  readonly hostedAt: string;
}

export interface MadeLink {
  readonly kind: LinkKind;
  readonly address: string;
  /** For a short link, what it takes to revoke it. */
  readonly stored?: StoredLink;
}

export const bestKind = (server: ServerInfo | null): LinkKind => (server ? 'short' : 'contained');

export async function makeLink({ hostedAt, ...wish }: LinkWish, signal: AbortSignal): Promise<MadeLink> {
  const [project, context, server] = [
    currentProject(),
    engine.context({ signal }),
    await findShareServer(SITE),
  ];
  const kind = wish.kind ?? bestKind(server);
  const addressOf = (payload: string): string =>
    formatLink(server?.publicUrl ?? SITE, { ...wish, kind, payload });

  if (kind === 'contained')
    return {
      kind,
      address: addressOf(toBase64url(await reducedPackage(project, MOST_CONTAINED_BYTES, context))),
    };
  if (kind === 'hosted') {
    // If this browser cannot fetch it, a visitor's cannot either.
    await fetchHostedPet(hostedAt, signal);
    return { kind, address: addressOf(hostedAt.trim()) };
  }
  if (!server) throw new Problem(msg('link.unreachable', { host: location.host }));
  const { payload, ...receipt } = await uploadShare(
    SITE,
    server,
    await zipOfPackage(await packagePet(project, { target: portable }, context)),
    signal,
  );
  const address = addressOf(payload);
  return {
    kind,
    address,
    stored: { ...receipt, address, petName: project.details.displayName, madeAt: Date.now() },
  };
}
