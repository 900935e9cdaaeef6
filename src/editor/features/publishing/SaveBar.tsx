import { sumBy } from 'es-toolkit';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { saveFile } from '../../../browser/saveFile';
import type { Context } from '../../../core/engine';
import {
  packageAsFile,
  packageFileName,
  packagePet,
  zipOfPackage,
  type Package,
  type PackageChoices,
} from '../../../core/package';
import { submissionFileName, zipOfSubmission } from '../../../core/publishing';
import { fileStem } from '../../../export/petPackage';
import type { Showpiece } from '../../../export/pictures/request';
import { missingFields } from '../../../hosts/listing';
import { convertFor } from '../../../hosts/target';
import { portable } from '../../../hosts/targets/portable';
import { formatBytes } from '../../../import/limits';
import { isError } from '../../../lint/finding';
import { msg, say, t, type Message } from '../../../messages';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { useWork } from '../../parts/useWork';
import { Button } from '../../ui/Button';
import { letterTitle } from './letterTitle';

interface Props {
  readonly choices: PackageChoices;
  readonly hasErrors: boolean;
  /** Undefined until it has been encoded. */
  readonly files?: Package['files'];
}

const plainZip = (made: Package): File =>
  new File([zipOfPackage(made)], `${fileStem(made.project)}-openpets-plain.zip`, { type: 'application/zip' });

/** It packs the pet as it is at the press, so a field that was typed in a moment ago counts. */
export function SaveBar({ choices, hasErrors, files }: Props): ReactNode {
  const { target } = choices;
  const work = useWork();
  const [saved, setSaved] = useState<Message | null>(null);
  const [leftOut, setLeftOut] = useState<readonly Showpiece[]>([]);
  const original = useProject();
  const { project } = convertFor(target, original);
  const unanswered = missingFields(target, original).find(({ isClaim }) => isClaim);
  const isDisabled = work.isBusy || !!unanswered;

  const save =
    (fileOf: (made: Package, context: Context) => File | Promise<File>, given = choices) =>
    (): void =>
      work.start(async (signal) => {
        setSaved(null);
        setLeftOut([]);
        await editor.tasks.done();
        const context = editor.engine.context({ signal });
        const made = await packagePet(editor.project, given, context);
        const file = await fileOf(made, context);
        signal.throwIfAborted();
        saveFile(file.name, file, file.type);
        const [slots, count] = [
          { file: file.name, size: formatBytes(file.size) },
          made.findings.filter(isError).length,
        ];
        setSaved(
          count > 0 ? msg('publish.savedWithErrors', { ...slots, count }) : msg('publish.saved', slots),
        );
      });
  const everything = async (made: Package, context: Context): Promise<File> => {
    const submission = await zipOfSubmission(made, context, letterTitle(made.project));
    setLeftOut(submission.leftOut);
    return new File([submission.zip], submissionFileName(made), { type: 'application/zip' });
  };
  const hasPlainZip = target.carries === 'wardrobe' && !!(project.outfits ?? project.extras);
  const status =
    work.problem ??
    (unanswered && msg('publish.answerFirst', { field: msg(`details.${unanswered.name}`) })) ??
    saved ??
    (hasPlainZip ? msg('publish.plainMeans') : undefined) ??
    (target.listing && msg(project.layout === 2 ? 'publish.allMeansV2' : 'publish.allMeans'));

  const look = hasErrors ? '' : 'primary';
  const file = packageFileName({ project, target });
  return (
    <div className="publish-save">
      {target.listing && (
        <Button look={look} icon={Download} isDisabled={isDisabled} onPress={save(everything)}>
          {t(hasErrors ? 'publish.saveAllAnyway' : 'publish.saveAll')}
        </Button>
      )}
      <Button
        look={target.listing ? '' : look}
        icon={target.listing ? undefined : Download}
        isDisabled={isDisabled}
        onPress={save(packageAsFile)}
      >
        {target.listing
          ? t(hasErrors ? 'publish.savePackageAnyway' : 'publish.savePackage')
          : t(hasErrors ? 'targets.saveAnyway' : 'targets.save', { file })}
      </Button>
      {hasPlainZip && (
        <Button isDisabled={isDisabled} onPress={save(plainZip, { ...choices, target: portable })}>
          {t('publish.savePlain')}
        </Button>
      )}
      <span className="muted">
        {work.isBusy || !files
          ? t('task.packing')
          : formatBytes(sumBy(Object.values(files), ({ length }) => length))}
      </span>
      <p role="status" className={work.problem ? 'field-error' : 'field-hint'}>
        {status && say(status)}
        {saved &&
          leftOut.length > 0 &&
          ` ${t('publish.leftOut', { pictures: leftOut.map((kind) => msg(`picture.${kind}`)) })}`}
      </p>
    </div>
  );
}
