import { useEffect, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { formatTime, msg, say, t, type Message } from '../../../messages';
import { formatDate, revokeShare } from '../../../share/shortLink';
import { forgetLink, keepLink, listLinks } from '../../model/verbs/links';
import { editor } from '../../page/editor';
import { SITE } from '../../page/site';
import { CopyButton } from '../../parts/CopyButton';
import { useWork } from '../../parts/useWork';
import type { StoredLink } from '../../storage/database';
import { Button } from '../../ui/Button';

export const useLiveLinks = create<readonly StoredLink[]>(() => []);

const change = (next: (links: readonly StoredLink[]) => StoredLink[]): void =>
  useLiveLinks.setState(next, true);

/** Without storage the link still works, and can be revoked until the tab closes. Autosave reports that state. */
export async function addLink(link: StoredLink): Promise<void> {
  change((links) => [link, ...links]);
  await keepLink(editor, link).catch(() => undefined);
}

/** Enough of its end to tell it from another in a chat. */
const endOf = ({ address }: StoredLink): string => `…${address.slice(-6)}`;

async function revoke(link: StoredLink): Promise<Message> {
  const outcome = await revokeShare(SITE, link);
  change((links) => links.filter(({ id }) => id !== link.id));
  await forgetLink(editor, link.id).catch(() => undefined);
  return msg(`share.${outcome}`, { name: link.petName, end: endOf(link) });
}

export function LiveLinks(): ReactNode {
  const links = useLiveLinks();
  const { isBusy, problem, start } = useWork();
  const [outcome, setOutcome] = useState<Message | null>(null);
  useEffect(
    () =>
      void listLinks(editor).then(
        (stored) => change(() => stored),
        () => undefined,
      ),
    [],
  );
  if (links.length === 0 && !outcome) return null;
  return (
    <div className="field">
      <h3 className="field-label">{t('share.yours')}</h3>
      <ul className="live-links">
        {links.map((link) => (
          <li key={link.id}>
            <span>
              <span>
                <strong>{link.petName}</strong> <code>{endOf(link)}</code>
              </span>
              <span className="field-hint">
                {t('share.until', { time: formatTime(link.madeAt), date: formatDate(link.expiresAt) })}
              </span>
            </span>
            <CopyButton contents={link.address} />
            <Button
              look="small"
              isDisabled={isBusy}
              onPress={() => start(async () => setOutcome(await revoke(link)))}
            >
              {t('share.revoke')}
            </Button>
          </li>
        ))}
      </ul>
      <p role="status">{!problem && !isBusy && outcome && say(outcome)}</p>
      {problem && (
        <p className="field-error" role="alert">
          {say(problem)}
        </p>
      )}
    </div>
  );
}
