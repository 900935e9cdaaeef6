import { toPortableId } from '../../atlas/portableId';
import type { Project } from '../../atlas/project';
import { saveFile } from '../../browser/saveFile';
import { compositor } from '../engine';

export async function saveProject(project: Project): Promise<void> {
  const { projectFile } = await import('../../export/projectFile');
  saveFile(
    `${toPortableId(project.details.id, project.details.displayName)}.petsmith`,
    await projectFile(project, compositor),
    'application/octet-stream',
  );
}
