import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { saveFile } from '../../browser/saveFile';
import type { Context } from '../../core/engine';
import {
  packageAsFile,
  packageFileName,
  packagePet,
  type Package,
  type PackageChoices,
} from '../../core/package';
import { submissionFileName, zipOfSubmission } from '../../core/publishing';
import { convertFor } from '../../hosts/target';
import { formatBytes } from '../../import/limits';
import { isError } from '../../lint/finding';
import { msg, say, t, type Message } from '../../messages';
import { engine } from '../engine';
import { currentProject, useProject } from '../state/document';
import { tasksDone } from '../state/task';
import { Button } from '../ui/Button';
import { useWork } from '../ui/useWork';
import { letterTitle } from './letterTitle';

interface Props {
  readonly choices: PackageChoices;
  readonly hasErrors: boolean;
  /** Undefined until it has been encoded. */
  readonly sheetBytes?: number;
}

/** It packs the pet as it is at the press, so a field that was typed in a moment ago counts. */
export function SaveBar({ choices, hasErrors, sheetBytes }: Props): ReactNode {
  const { target } = choices;
  const work = useWork();
  const [saved, setSaved] = useState<Message | null>(null);
  const { project } = convertFor(target, useProject());

  const save = (fileOf: (made: Package, context: Context) => File | Promise<File>) => (): void =>
    work.start(async (signal) => {
      setSaved(null);
      await tasksDone();
      const context = engine.context({ signal });
      const made = await packagePet(currentProject(), choices, context);
      const file = await fileOf(made, context);
      signal.throwIfAborted();
      saveFile(file.name, file, file.type);
      const [slots, count] = [
        { file: file.name, size: formatBytes(file.size) },
        made.findings.filter(isError).length,
      ];
      setSaved(count > 0 ? msg('publish.savedWithErrors', { ...slots, count }) : msg('publish.saved', slots));
    });
  const everything = async (made: Package, context: Context): Promise<File> =>
    new File([await zipOfSubmission(made, context, letterTitle(made.project))], submissionFileName(made), {
      type: 'application/zip',
    });

  const look = hasErrors ? '' : 'primary';
  const file = packageFileName({ project, target });
  return (
    <div className="publish-save">
      {target.listing && (
        <Button look={look} icon={Download} isDisabled={work.isBusy} onPress={save(everything)}>
          {t(hasErrors ? 'publish.saveAllAnyway' : 'publish.saveAll')}
        </Button>
      )}
      <Button
        look={target.listing ? '' : look}
        icon={target.listing ? undefined : Download}
        isDisabled={work.isBusy}
        onPress={save(packageAsFile)}
      >
        {target.listing
          ? t('publish.savePackage')
          : t(hasErrors ? 'targets.saveAnyway' : 'targets.save', { file })}
      </Button>
      <span className="muted">
        {work.isBusy || sheetBytes === undefined ? t('task.packing') : formatBytes(sheetBytes)}
      </span>
      <p role="status" className={work.problem ? 'field-error' : 'field-hint'}>
        {work.problem
          ? say(work.problem)
          : saved
            ? say(saved)
            : target.listing && t(project.layout === 2 ? 'publish.allMeansV2' : 'publish.allMeans')}
      </p>
    </div>
  );
}
