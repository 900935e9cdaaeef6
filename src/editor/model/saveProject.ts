import { toPortableId } from '../../atlas/portableId';
import type { Project } from '../../atlas/project';
import type { SourceStore } from '../../atlas/sourceStore';
import { saveFile } from '../../browser/saveFile';
import { engine } from './engine';
import { useKeeping } from './keeping';

export async function saveProject(project: Project, sources: SourceStore = engine.sources): Promise<void> {
  const { projectFile } = await import('../../export/projectFile');
  saveFile(
    `${toPortableId(project.details.id, project.details.displayName)}.petsmith`,
    await projectFile(project, { ...engine.context(), sources }),
    'application/octet-stream',
  );
  useKeeping.setState({ filed: project });
}
