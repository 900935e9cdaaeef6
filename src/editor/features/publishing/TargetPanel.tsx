import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { OWN_LOOK } from '../../../atlas/outfits/wear';
import type { Project } from '../../../atlas/project';
import { isShippable, type Outlook } from '../../../core/check';
import { packagePet } from '../../../core/package';
import { fileStem, outputFacts } from '../../../export/petPackage';
import { lacksRequiredField } from '../../../hosts/listing';
import { mostSheetBytes, refusalsOf, takesOutfits } from '../../../hosts/target';
import { codexDesktop } from '../../../hosts/targets/codexDesktop';
import { openPets } from '../../../hosts/targets/openPets';
import { portable } from '../../../hosts/targets/portable';
import { isError, type RuleId } from '../../../lint/finding';
import { say, t, type Message } from '../../../messages';
import { editor } from '../../page/editor';
import { FindingList } from '../../parts/FindingList';
import { GazeAnchor } from '../../parts/GazeAnchor';
import { InstallSteps } from '../../parts/InstallSteps';
import { Losses } from '../../parts/Losses';
import { OutfitSelect } from '../../parts/OutfitSelect';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { useComputed } from '../../ui/useComputed';
import { FolderInstall } from './FolderInstall';
import { InstallLink } from './InstallLink';
import { LossyOffer } from './LossyOffer';
import { PlaceFields } from './PlaceFields';
import { SaveBar } from './SaveBar';
import { Submission } from './Submission';

interface Props {
  readonly project: Project;
  /** Shown until the package itself is ready. */
  readonly outlook: Outlook;
  /** Why the target refuses the pet as it stands. */
  readonly reasons: readonly Message[];
  readonly problem: Message | null;
}

/** The fields that are still blank say these more plainly. */
const TOLD_BY_FIELDS: readonly RuleId[] = ['submission-missing', 'invalid-id'];

const isExportRefused = ({ project, cells, target }: Outlook, sheetByteLength?: number): boolean =>
  refusalsOf(target, outputFacts(project, cells, target, sheetByteLength)).length > 0;

export function TargetPanel({ project, outlook, reasons, problem }: Props): ReactNode {
  const { target } = outlook;
  const [smallest, setSmallest] = useState(false);
  const [lossy, setLossy] = useState(false);
  const [wearing, setWearing] = useState(OWN_LOOK);
  const packing = useComputed(
    useCallback(
      (signal: AbortSignal) =>
        packagePet(project, { target, smallest, lossy, wearing }, editor.engine.context({ signal })),
      [project, target, smallest, lossy, wearing],
    ),
  );
  const made = packing.isStale ? undefined : packing.value;
  const shown = made ?? outlook;
  const lacksField = lacksRequiredField(target, project);
  const hasErrors = lacksField || !isShippable(shown);
  const errors = useMemo(
    () =>
      shown.findings.filter(
        (finding) => isError(finding) && !(lacksField && TOLD_BY_FIELDS.includes(finding.rule)),
      ),
    [shown.findings, lacksField],
  );
  const [mostBytes, losslessBytes] = [mostSheetBytes(target), packing.value?.losslessBytes ?? 0];
  const trouble = problem ?? packing.problem;
  const id = fileStem(shown.project);

  return (
    <div className="publish-main">
      <div className="form">
        <h3>{say(target.name)}</h3>
        <PlaceFields target={target} />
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
        {!takesOutfits(target) && (
          <OutfitSelect label={t('publish.wearing')} value={wearing} onChange={setWearing} />
        )}
        {target === openPets && <GazeAnchor />}
        {target.carries === 'theme' && editor.isAvailable('extra.makeSleep') && (
          <div className="callout share-card" data-tone="accent">
            <p>{t('publish.noSleep')}</p>
            <Button look="small" onPress={() => editor.dispatch('extra.makeSleep')}>
              {t('extra.makeSleep')}
            </Button>
          </div>
        )}
        <Losses losses={made || wearing === OWN_LOOK ? shown.losses : []} />
        {losslessBytes > mostBytes && (
          <LossyOffer
            project={shown.project}
            losslessBytes={losslessBytes}
            mostBytes={mostBytes}
            isAgreed={lossy}
            onAgree={setLossy}
          />
        )}
        {trouble && (
          <p className="field-error" role="alert">
            {say(trouble)}
          </p>
        )}
        {target.listing && (
          <Submission project={wearing === OWN_LOOK ? outlook.project : shown.project} target={target} />
        )}

        <h3 className="section-title">{t(target.listing ? 'publish.submitting' : 'install.heading')}</h3>
        <InstallSteps target={target} id={id} />
        {target.install === 'codex' && made && errors.length === 0 && (
          <FolderInstall id={id} files={made.files} />
        )}
        {target === codexDesktop && <InstallLink project={shown.project} />}
        {target.carries !== 'theme' && (
          <Checkbox label={t('targets.smallest')} isOn={smallest} onChange={setSmallest} />
        )}
        {reasons.length > 0 && (
          <details>
            <summary>{t('targets.whyRefused')}</summary>
            {reasons.map((reason, at) => (
              <p key={at} className="field-hint">
                {say(reason)}
              </p>
            ))}
          </details>
        )}
      </div>
      <SaveBar choices={{ target, smallest, lossy, wearing }} hasErrors={hasErrors} files={made?.files} />
    </div>
  );
}
