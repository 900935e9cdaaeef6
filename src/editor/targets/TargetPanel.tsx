import { Download } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { Project } from '../../atlas/project';
import { saveFile } from '../../browser/saveFile';
import type { Outlook } from '../../core/check';
import { packageAsFile, packageFileName, packagePet, type Package } from '../../core/package';
import { fileStem, outputFacts } from '../../export/petPackage';
import { installLink } from '../../hosts/installLink';
import { mostSheetBytes, refusalsOf } from '../../hosts/target';
import { codexDesktop } from '../../hosts/targets/codexDesktop';
import { portable } from '../../hosts/targets/portable';
import { isError } from '../../lint/finding';
import { say, t, type Message } from '../../messages';
import { FindingList } from '../checks/FindingList';
import { InstallSteps } from '../download/InstallSteps';
import { Losses } from '../download/Losses';
import { engine } from '../engine';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Checkbox';
import { CopyButton } from '../ui/CopyButton';
import { Reported } from '../ui/Reported';
import { TextField } from '../ui/TextField';
import { useComputed } from '../ui/useComputed';
import { useWork } from '../ui/useWork';
import { FolderInstall } from './FolderInstall';
import { formatBytes, LossyOffer } from './LossyOffer';

interface Props {
  readonly project: Project;
  /** Shown until the package itself is ready. */
  readonly outlook: Outlook;
  /** Why the target refuses the pet as it stands. */
  readonly reasons: readonly Message[];
  readonly problem: Message | null;
}

const isExportRefused = ({ project, cells, target }: Outlook, sheetByteLength?: number): boolean =>
  refusalsOf(target, outputFacts(project, cells, target, sheetByteLength)).length > 0;

export function TargetPanel({ project, outlook, reasons, problem }: Props): ReactNode {
  const { target } = outlook;
  const [smallest, setSmallest] = useState(false);
  const [lossy, setLossy] = useState(false);
  const packing = useComputed(
    useCallback(
      (signal: AbortSignal) => packagePet(project, { target, smallest, lossy }, engine.context({ signal })),
      [project, target, smallest, lossy],
    ),
  );
  const made = packing.isStale ? undefined : packing.value;
  const shown = made ?? outlook;
  const errors = useMemo(() => shown.findings.filter(isError), [shown.findings]);
  const [mostBytes, losslessBytes] = [mostSheetBytes(target), packing.value?.losslessBytes ?? 0];
  const work = useWork();
  const save = (ready: Package): void =>
    work.start(async () => {
      const file = await packageAsFile(ready);
      saveFile(file.name, file, file.type);
    });
  const trouble = problem ?? packing.problem ?? work.problem;
  const id = fileStem(shown.project);
  return (
    <div className="form">
      <h3>{say(target.name)}</h3>
      <h3 className="section-title">{t('targets.standing')}</h3>
      {reasons.length === 0 && <p>{t('targets.takesIt')}</p>}
      {reasons.map((reason, at) => (
        <p key={at} className="field-error">
          {say(reason)}
        </p>
      ))}
      <h3 className="section-title">{t('targets.exported')}</h3>
      {errors.length > 0 && (
        <>
          <p>
            {t(isExportRefused(shown, made?.sheet.length) ? 'targets.stillRefused' : 'targets.tolerated')}
          </p>
          <FindingList isPlain project={project} findings={errors} target={target} />
        </>
      )}
      {target === portable && project.layout === 2 && (
        <p className="callout" data-tone="warning">
          {t('install.v2')}
        </p>
      )}
      <Losses losses={shown.losses} />
      {losslessBytes > mostBytes && (
        <LossyOffer
          project={outlook.project}
          losslessBytes={losslessBytes}
          mostBytes={mostBytes}
          isAgreed={lossy}
          onAgree={setLossy}
        />
      )}
      <div className="button-row">
        <Button
          look={errors.length > 0 ? '' : 'primary'}
          icon={Download}
          isDisabled={!made}
          onPress={() => made && save(made)}
        >
          {t(errors.length > 0 ? 'targets.saveAnyway' : 'targets.save', {
            file: packageFileName(shown),
          })}
        </Button>
        <span className="muted">{made ? formatBytes(made.sheet.length) : t('task.packing')}</span>
      </div>
      <Checkbox label={t('targets.smallest')} isOn={smallest} onChange={setSmallest} />
      {trouble && (
        <p className="field-error" role="alert">
          {say(trouble)}
        </p>
      )}
      <h3 className="section-title">{t('install.heading')}</h3>
      <InstallSteps target={target} id={id} />
      {target.install === 'codex' && made && errors.length === 0 && (
        <FolderInstall id={id} files={made.files} />
      )}
      {target === codexDesktop && <InstallLink project={shown.project} />}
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
          <CopyButton contents={link} />
        </span>
      )}
    </>
  );
}
