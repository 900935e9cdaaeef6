import { useState, type ReactNode } from 'react';
import { ACTIONS, type Action } from '../../../atlas/actions';
import type { SharedVersion } from '../../../atlas/projectSchema';
import { stepsOf } from '../../../atlas/timing';
import { msg, say, t } from '../../../messages';
import { LINK_KINDS, reachOf, type LinkKind, type Opening } from '../../../share/link';
import type { ServerInfo } from '../../../share/protocol';
import { formatDate } from '../../../share/shortLink';
import { editor } from '../../page/editor';
import { useTracks } from '../../page/hooks';
import { SITE } from '../../page/site';
import { CopyButton } from '../../parts/CopyButton';
import { useWork } from '../../parts/useWork';
import { WorkProgress } from '../../parts/WorkProgress';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/Segmented';
import { Select } from '../../ui/Select';
import { TextField } from '../../ui/TextField';
import { addLink, useLiveLinks } from './LiveLinks';
import { makeLink, type LinkWish, type MadeLink } from './makeLink';
import type { ShareServer } from './useShareServer';

interface Props {
  readonly server: ShareServer;
  readonly earlier: SharedVersion | undefined;
}

/** With no kind, it is the best that is available. */
type Choices = Partial<Omit<LinkWish, 'earlier'>>;

const bestKind = (server: ServerInfo | null | undefined): LinkKind =>
  server === null ? 'contained' : 'short';

export function LinkForm({ server, earlier }: Props): ReactNode {
  const [choices, setChoices] = useState<Choices>({});
  const work = useWork();
  // A link is only ever shown under the choices that it was made with.
  const [made, setMade] = useState<{ link: MadeLink; choices: Choices; earlier: Props['earlier'] } | null>(
    null,
  );
  const link = made?.choices === choices && made.earlier === earlier ? made.link : null;

  const { kind = link?.kind ?? bestKind(server.info), hostedAt = '' } = choices;
  const change = (next: Choices): void => {
    work.cancel();
    setChoices({ ...choices, ...next });
  };
  const create = (): void =>
    work.start(async (signal) => {
      setMade(null);
      // Only a short link needs the server, and only one that was chosen fails with it.
      const info =
        kind === 'short'
          ? await server.found().catch((error: Error) => (choices.kind ? Promise.reject(error) : null))
          : (server.info ?? null);
      const next = await makeLink(
        editor,
        { kind: bestKind(info), hostedAt, ...choices, earlier },
        info,
        signal,
      );
      if (next.stored) await addLink(next.stored);
      if (!signal.aborted) setMade({ link: next, choices, earlier });
    });

  const isPossible = kind === 'hosted' ? hostedAt.trim() !== '' : kind !== 'short' || server.info !== null;
  return (
    <div className="form">
      <Segmented
        label={t('share.kind')}
        value={kind}
        onChange={(next) => change({ kind: next })}
        options={LINK_KINDS.map((value) => ({ value, label: t(`share.${value}`) }))}
      />
      <Meaning kind={kind} server={server} />
      {kind === 'hosted' && (
        <TextField
          label={t('hosted.address')}
          hint={t('hosted.addressHint')}
          value={hostedAt}
          onChange={(address) => change({ hostedAt: address })}
        />
      )}
      <div className="form-row">
        <OpeningFields wish={choices} onChange={change} />
        <Button
          look={reachOf(server.info?.publicUrl ?? SITE) === 'world' ? 'primary' : ''}
          isDisabled={work.isBusy || !isPossible}
          onPress={create}
        >
          {t('share.create')}
        </Button>
      </div>
      {work.isBusy && <WorkProgress work={{ ...work, stage: msg('share.creating') }} />}
      {work.problem && (
        <p className="callout" data-tone="error" role="alert">
          {say(work.problem)}
        </p>
      )}
      {link && <Result link={link} />}
    </div>
  );
}

function Meaning({
  kind,
  server: { info, trouble, askAgain },
}: {
  readonly kind: LinkKind;
  readonly server: ShareServer;
}): ReactNode {
  const ofShort = info
    ? t('share.shortMeans', { days: info.lifeDays })
    : !trouble && t(info === null ? 'share.noServer' : 'share.looking');
  const meaning = kind === 'short' ? ofShort : t(`share.${kind}Means`);
  return (
    <>
      {meaning && <p className="link-meaning">{meaning}</p>}
      {kind === 'hosted' && <p className="field-hint">{t('share.hostedIsApart')}</p>}
      {trouble && (
        <div className="callout share-card" data-tone="warning" role="status">
          <p>{t('share.noShortNow', { cause: trouble })}</p>
          <Button look="small" onPress={askAgain}>
            {t('save.retry')}
          </Button>
        </div>
      )}
    </>
  );
}

function OpeningFields({ wish, onChange }: { wish: Opening; onChange: (next: Opening) => void }): ReactNode {
  const tracks = useTracks();
  const action = (wish.action ?? 'idle') as Action;
  const frames = stepsOf(action, tracks[action]).map((_, at) => at + 1);
  return (
    <>
      <Select
        label={t('share.opensOn')}
        value={action}
        options={ACTIONS.map((value) => ({ value, label: t(`action.${value}`) }))}
        onChange={(next) => onChange({ action: next, frame: undefined })}
      />
      <Select
        label={t('share.frame')}
        value={wish.frame}
        options={[
          { value: undefined, label: t('share.playing') },
          ...frames.map((value) => ({ value, label: String(value) })),
        ]}
        onChange={(frame) => onChange({ frame })}
      />
    </>
  );
}

function Result({ link: { address, stored, kind, errorCount } }: { readonly link: MadeLink }): ReactNode {
  const isRevoked = useLiveLinks((links) => !!stored && !links.some(({ id }) => id === stored.id));
  if (isRevoked) return null;
  return (
    <div className="field">
      <div className="link-result">
        <input
          className="input"
          aria-label={t('share.link')}
          readOnly
          autoFocus
          value={address}
          onFocus={({ target }) => target.select()}
        />
        <CopyButton contents={address} />
        <a className="button" href={address} target="_blank" rel="noreferrer">
          {t('share.try')}
        </a>
      </div>
      <span className="field-hint">
        {stored && t('share.expires', { date: formatDate(stored.expiresAt) })}
        {kind === 'hosted' && errorCount > 0 && t('share.hostedErrors', { count: errorCount })}
        {kind === 'contained' && t('share.length', { length: address.length.toLocaleString() })}
      </span>
    </div>
  );
}
