import type { SharedVersion } from '../../../atlas/projectSchema';
import { countErrorsIn } from '../../../core/checkFiles';
import { msg, Problem } from '../../../messages';
import { toBase64url } from '../../../share/base64url';
import { fetchHostedPet } from '../../../share/hostedPet';
import { formatLink, MOST_LINK_CHARACTERS, type LinkKind, type Opening } from '../../../share/link';
import { packParcel } from '../../../share/parcelZip';
import type { ServerInfo } from '../../../share/protocol';
import { uploadShare } from '../../../share/shortLink';
import type { Editor } from '../../model/editor';
import { SITE } from '../../page/site';
import type { StoredLink } from '../../storage/database';
import { sendOut } from './sendOut';

/** Room for the page's address and the fragment's other fields. */
const RESERVED_CHARACTERS = 1000;
const MOST_CONTAINED_BYTES = Math.floor(((MOST_LINK_CHARACTERS - RESERVED_CHARACTERS) * 3) / 4);

export interface LinkWish extends Opening {
  readonly kind: LinkKind;
  readonly hostedAt: string;
  /** The version to show as “before”. */
  readonly earlier?: SharedVersion;
}

export interface MadeLink {
  readonly kind: LinkKind;
  readonly address: string;
  readonly errorCount: number;
  /** For a short link, what it takes to revoke it. */
  readonly stored?: StoredLink;
}

export async function makeLink(
  editor: Editor,
  { hostedAt, earlier, ...wish }: LinkWish,
  server: ServerInfo | null,
  signal: AbortSignal,
): Promise<MadeLink> {
  const [{ kind }, context] = [wish, editor.engine.context({ signal })];
  const linkTo = (payload: string, errorCount: number): MadeLink => ({
    kind,
    errorCount,
    address: formatLink(server?.publicUrl ?? SITE, { ...wish, payload, errorCount }),
  });

  if (kind === 'hosted') {
    // If this browser cannot fetch it, a visitor's cannot either.
    const files = await fetchHostedPet(hostedAt, signal);
    return linkTo(hostedAt.trim(), await countErrorsIn(files, hostedAt, context));
  }
  return sendOut(
    editor,
    earlier,
    signal,
    async ({ contents: { pet, before, stamps, errorCount }, project }) => {
      if (kind === 'contained')
        return linkTo(
          toBase64url(await context.jobs.reduceParcel({ pet, before, stamps }, MOST_CONTAINED_BYTES)),
          errorCount,
        );
      if (!server) throw new Problem(msg('share.noServer'));

      const { payload, ...receipt } = await uploadShare(SITE, server, packParcel({ pet, before }), signal);
      const link = linkTo(payload, errorCount);
      return {
        ...link,
        stored: {
          ...receipt,
          address: link.address,
          petName: project.details.displayName,
          madeAt: Date.now(),
        },
      };
    },
  );
}
