import { assembleSheet } from '../../atlas/compositor';
import type { Project } from '../../atlas/project';
import { manifestOf } from '../../export/manifest';
import type { Jobs } from '../../jobs/jobs';
import { toBase64url } from '../../share/base64url';
import { fetchHostedPet } from '../../share/hostedPet';
import { formatLink, MOST_LINK_CHARACTERS, type LinkKind, type Opening } from '../../share/link';
import type { ServerInfo } from '../../share/protocol';
import { findShareServer, uploadShare } from '../../share/shortLink';
import { msg, Problem } from '../../messages';
import { portableZip } from '../download/portableZip';
import { compositor, pool } from '../engine';
import { SITE } from '../site';
import { currentProject } from '../state/document';
import type { StoredLink } from '../storage/database';

/** Room for the page's address and the fragment's other fields. */
const RESERVED_CHARACTERS = 1000;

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
  const [project, jobs, server] = [currentProject(), pool.jobs(signal), await findShareServer(SITE)];
  const kind = wish.kind ?? bestKind(server);
  const addressOf = (payload: string): string =>
    formatLink(server?.publicUrl ?? SITE, { ...wish, kind, payload });

  if (kind === 'contained') return { kind, address: addressOf(await reducedPayload(project, jobs)) };
  if (kind === 'hosted') {
    // If this browser cannot fetch it, a visitor's cannot either.
    await fetchHostedPet(hostedAt, signal);
    return { kind, address: addressOf(hostedAt.trim()) };
  }
  if (!server) throw new Problem(msg('link.unreachable', { host: location.host }));
  const { payload, ...receipt } = await uploadShare(
    SITE,
    server,
    (await portableZip(project, jobs)).zip,
    signal,
  );
  const address = addressOf(payload);
  return {
    kind,
    address,
    stored: { ...receipt, address, petName: project.details.displayName, madeAt: Date.now() },
  };
}

async function reducedPayload(project: Project, jobs: Jobs): Promise<string> {
  const sheet = assembleSheet(project.layout, await compositor.renderSheet(project));
  const mostBytes = Math.floor(((MOST_LINK_CHARACTERS - RESERVED_CHARACTERS) * 3) / 4);
  return toBase64url(await jobs.reducePackage(sheet, manifestOf(project), mostBytes));
}
