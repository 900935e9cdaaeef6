import { useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import { say, t } from '../../messages';
import { formatDate, revokeShare } from '../../share/shortLink';
import { SITE } from '../site';
import type { StoredLink } from '../storage/database';
import { forgetLink, keepLink, listLinks } from '../storage/links';
import { Button } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';
import { useWork } from '../ui/useWork';

export const useLiveLinks = create<readonly StoredLink[]>(() => []);

const change = (next: (links: readonly StoredLink[]) => StoredLink[]): void =>
  useLiveLinks.setState(next, true);

/** Without storage the link still works, and can be revoked until the tab closes. Autosave reports that state. */
export async function addLink(link: StoredLink): Promise<void> {
  change((links) => [link, ...links]);
  await keepLink(link).catch(() => undefined);
}

async function revoke(link: StoredLink): Promise<void> {
  await revokeShare(SITE, link);
  change((links) => links.filter(({ id }) => id !== link.id));
  await forgetLink(link.id);
}

export function LiveLinks(): ReactNode {
  const links = useLiveLinks();
  const { isBusy, problem, start } = useWork();
  useEffect(
    () =>
      void listLinks().then(
        (stored) => change(() => stored),
        () => undefined,
      ),
    [],
  );
  if (links.length === 0) return null;
  return (
    <div className="field">
      <h3 className="field-label">{t('share.yours')}</h3>
      <ul className="live-links">
        {links.map((link) => (
          <li key={link.id}>
            <strong>{link.petName}</strong>
            <span className="muted">{t('share.until', { date: formatDate(link.expiresAt) })}</span>
            <CopyButton contents={link.address} />
            <Button look="small" isDisabled={isBusy} onPress={() => start(() => revoke(link))}>
              {t('share.revoke')}
            </Button>
          </li>
        ))}
      </ul>
      {problem && (
        <p className="field-error" role="alert">
          {say(problem)}
        </p>
      )}
    </div>
  );
}
