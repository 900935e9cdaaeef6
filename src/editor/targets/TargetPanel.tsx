import { Download } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { Project } from '../../atlas/project';
import { saveFile } from '../../browser/saveFile';
import { fileStem, packageFiles } from '../../export/petPackage';
import { fileForTarget } from '../../export/targetFile';
import type { Bytes } from '../../helpers/bytes';
import { installLink } from '../../hosts/installLink';
import { mostSheetBytes } from '../../hosts/target';
import { codexDesktop } from '../../hosts/targets/codexDesktop';
import { portable } from '../../hosts/targets/portable';
import { say, t, type Message } from '../../messages';
import { FindingList } from '../checks/FindingList';
import { encodedSheet } from '../download/encodedSheets';
import { InstallSteps } from '../download/InstallSteps';
import { pool } from '../engine';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Checkbox';
import { CopyButton } from '../ui/CopyButton';
import { Reported } from '../ui/Reported';
import { TextField } from '../ui/TextField';
import { useComputed } from '../ui/useComputed';
import { useWork } from '../ui/useWork';
import { FolderInstall } from './FolderInstall';
import { formatBytes, LossyOffer } from './LossyOffer';
import type { Outlook } from './verdicts';

interface Props {
  readonly outlook: Outlook;
  /** Undefined while it is being encoded. */
  readonly lossless: Bytes | undefined;
  readonly problem: Message | null;
}

export function TargetPanel({
  outlook: { target, project, losses, errors },
  lossless: usual,
  problem,
}: Props): ReactNode {
  const [isSmallest, setIsSmallest] = useState(false);
  const smallest = useComputed(
    useCallback(
      async () => (isSmallest ? encodedSheet(project, pool.jobs(), 'smallest') : undefined),
      [isSmallest, project],
    ),
  );
  const lossless = !isSmallest ? usual : smallest.isStale ? undefined : smallest.value;
  const [agreed, setAgreed] = useState<{ to: Bytes; file: Bytes } | null>(null);
  const work = useWork();
  const lossy = agreed?.to === lossless ? agreed?.file : undefined;
  const sheet = lossy ?? lossless;
  const mostBytes = mostSheetBytes(target);
  const blocking = errors.filter(
    ({ rule }) =>
      !(rule === 'file-size' && usual && sheet && usual.length > mostBytes && sheet.length <= mostBytes),
  );
  const save = (bytes: Bytes): void =>
    work.start(async () => {
      const file = await fileForTarget(project, target, bytes);
      saveFile(file.name, file.bytes, file.type);
    });
  const trouble = problem ?? smallest.problem ?? work.problem;
  return (
    <div className="form">
      <h3>{say(target.name)}</h3>
      {blocking.length > 0 && <FindingList isPlain findings={blocking} />}
      {target === portable && project.layout === 2 && (
        <p className="callout" data-tone="warning">
          {t('install.v2')}
        </p>
      )}
      {losses.map((loss, at) => (
        <p key={at} className="callout" data-tone="warning">
          {say(loss)}
        </p>
      ))}
      {lossless && lossless.length > mostBytes && (
        <LossyOffer
          project={project}
          lossless={lossless}
          mostBytes={mostBytes}
          isAgreed={!!lossy}
          onAgree={(file) => setAgreed(file && { to: lossless, file })}
        />
      )}
      <div className="button-row">
        <Button
          look={blocking.length > 0 ? '' : 'primary'}
          icon={Download}
          isDisabled={!sheet}
          onPress={() => sheet && save(sheet)}
        >
          {t(blocking.length > 0 ? 'targets.saveAnyway' : 'targets.save', {
            file: `${fileStem(project)}.${target.sheetOnly ? 'webp' : 'zip'}`,
          })}
        </Button>
        <span className="muted">{sheet ? formatBytes(sheet.length) : t('task.packing')}</span>
      </div>
      <Checkbox label={t('targets.smallest')} isOn={isSmallest} onChange={setIsSmallest} />
      {trouble && (
        <p className="field-error" role="alert">
          {say(trouble)}
        </p>
      )}
      <h3 className="section-title">{t('install.heading')}</h3>
      <InstallSteps target={target} id={fileStem(project)} />
      {target.install === 'codex' && sheet && blocking.length === 0 && (
        <FolderInstall id={fileStem(project)} files={packageFiles(project, target, sheet)} />
      )}
      {target === codexDesktop && <InstallLink project={project} />}
    </div>
  );
}

function InstallLink({ project }: { readonly project: Project }): ReactNode {
  const [address, setAddress] = useState('');
  const link = installLink(project, address.trim());
  return (
    <>
      <h3 className="section-title">
        {t('install.link')} <Reported />
      </h3>
      <TextField
        label={t('install.imageUrl')}
        hint={t('install.imageUrlHint')}
        value={address}
        isInvalid={address !== '' && !link}
        onChange={setAddress}
      />
      {link && (
        <span className="copy-line">
          <code>{link}</code>
          <CopyButton text={link} />
        </span>
      )}
    </>
  );
}
