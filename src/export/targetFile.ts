import type { Project } from '../atlas/project';
import type { Bytes } from '../helpers/bytes';
import type { Target } from '../hosts/target';
import { fileStem, packageFiles } from './petPackage';
import { zipFiles } from './zip';

export interface TargetFile {
  readonly name: string;
  readonly bytes: Bytes;
  readonly type: string;
}

/** The one file that the target takes. `project` is already converted for it. */
export async function fileForTarget(project: Project, target: Target, sheet: Bytes): Promise<TargetFile> {
  const stem = fileStem(project);
  if (target.sheetOnly) return { name: `${stem}.webp`, bytes: sheet, type: 'image/webp' };
  return {
    name: `${stem}.zip`,
    bytes: await zipFiles(packageFiles(project, target, sheet), target.inFolder ? stem : undefined),
    type: 'application/zip',
  };
}
