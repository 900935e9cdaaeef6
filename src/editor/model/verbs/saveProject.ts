import { toPortableId } from '../../../atlas/portableId';
import type { Project } from '../../../atlas/project';
import type { Engine } from '../../../core/engine';
import type { Editor } from '../editor';

export async function saveProject(
  editor: Editor,
  project: Project,
  engine: Engine = editor.engine,
): Promise<void> {
  const { projectFile } = await import('../../../export/projectFile');
  editor.host.saveFile(
    `${toPortableId(project.details.id, project.details.displayName)}.petsmith`,
    await projectFile(project, engine.context()),
    'application/octet-stream',
  );
  editor.keeping.set({ filed: project });
}
