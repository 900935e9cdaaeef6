import { useEffect, useState, type ReactNode } from 'react';
import { ACTIONS, type Action } from '../../atlas/actions';
import { stepsOf } from '../../atlas/timing';
import { convertFor } from '../../hosts/target';
import { portable } from '../../hosts/targets/portable';
import { say, t } from '../../messages';
import { LINK_KINDS, reachOf } from '../../share/link';
import type { ServerInfo } from '../../share/protocol';
import { findShareServer, formatDate } from '../../share/shortLink';
import { Losses } from '../download/Losses';
import { SITE } from '../site';
import { useProject } from '../state/document';
import { Button } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';
import { Segmented } from '../ui/Segmented';
import { Select } from '../ui/Select';
import { TextField } from '../ui/TextField';
import { useWork } from '../ui/useWork';
import { addLink, LiveLinks, useLiveLinks } from './LiveLinks';
import { bestKind, makeLink, type LinkWish, type MadeLink } from './makeLink';

export function LinkForm(): ReactNode {
  const [server, setServer] = useState<ServerInfo | null>();
  const [wish, setWish] = useState<LinkWish>({ kind: null, hostedAt: '' });
  const [made, setMade] = useState<MadeLink | null>(null);
  const { isBusy, problem, start } = useWork();
  const project = useProject();
  useEffect(() => void findShareServer(SITE).then(setServer), []);
  if (server === undefined) return null;

  const kind = wish.kind ?? bestKind(server);
  const isAvailable = kind !== 'short' || server !== null;
  const change = (next: Partial<LinkWish>): void => {
    setWish({ ...wish, ...next });
    setMade(null);
  };
  const create = (): void =>
    start(async (signal) => {
      setMade(null);
      const link = await makeLink({ ...wish, kind }, signal);
      if (link.stored) await addLink(link.stored);
      setMade(link);
    });
  const reach = reachOf(server?.publicUrl ?? SITE);

  return (
    <div className="form">
      <Segmented
        label={t('share.kind')}
        value={kind}
        onChange={(next) => change({ kind: next })}
        options={LINK_KINDS.map((value) => ({ value, label: t(`share.${value}`) }))}
      />
      <p>{isAvailable ? t(`share.${kind}Means`, { days: server?.lifeDays ?? 0 }) : t('share.noServer')}</p>
      {kind === 'hosted' && (
        <TextField
          label={t('hosted.address')}
          hint={t('hosted.addressHint')}
          value={wish.hostedAt}
          onChange={(hostedAt) => change({ hostedAt })}
        />
      )}
      <div className="form-row">
        <OpeningFields wish={wish} onChange={change} />
        <Button
          look="primary"
          isDisabled={isBusy || !isAvailable || (kind === 'hosted' && !wish.hostedAt)}
          onPress={create}
        >
          {t(isBusy ? 'share.creating' : 'share.create')}
        </Button>
      </div>
      {problem && (
        <p className="callout" data-tone="error" role="alert">
          {say(problem)}
        </p>
      )}
      {kind !== 'hosted' && <Losses losses={convertFor(portable, project).losses} />}
      {made && <Result link={made} />}
      {reach !== 'world' && (
        <p className="callout" data-tone="warning">
          {t(`share.reach.${reach}`)}
        </p>
      )}
      <LiveLinks />
    </div>
  );
}

function OpeningFields({
  wish,
  onChange,
}: {
  wish: LinkWish;
  onChange: (next: Partial<LinkWish>) => void;
}): ReactNode {
  const { tracks } = useProject();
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

function Result({ link: { address, stored, kind } }: { readonly link: MadeLink }): ReactNode {
  const isRevoked = useLiveLinks((links) => !!stored && !links.some(({ id }) => id === stored.id));
  if (isRevoked) return <p role="status">{t('share.revoked')}</p>;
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
        {kind === 'contained' && t('share.length', { length: address.length.toLocaleString() })}
      </span>
    </div>
  );
}
