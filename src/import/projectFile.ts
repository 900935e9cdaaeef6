// A `.petsmith` file is a zip of the project and its sources. See docs/formats.md.
import { Compositor } from '../atlas/compositor';
import type { Project, SourceId } from '../atlas/project';
import { msg, Problem } from '../messages';
import { hashOf } from '../helpers/bytes';
import { readBytes, type Entry } from './inputFile';
import { baseName, folderOf, relativeTo } from './paths';

export const PROJECT_ENTRY = 'petsmith-project.json';
export const sourceEntry = (id: SourceId): string => `sources/${id}`;

export const isProjectEntry = ({ path }: Entry): boolean => baseName(path) === PROJECT_ENTRY;

export async function openProjectFile(
  entry: Entry,
  entries: readonly Entry[],
  compositor: Compositor,
): Promise<Project> {
  const file = entry.zip ?? entry.path;
  const { parseProject } = await import('../atlas/projectSchema');
  let project: Project;
  try {
    project = parseProject(JSON.parse(new TextDecoder().decode(await readBytes(entry))));
  } catch (error) {
    throw new Problem(
      msg('project.inFile', {
        file,
        cause: error instanceof Problem ? error.detail : msg('project.damaged', { field: PROJECT_ENTRY }),
      }),
    );
  }
  for (const [id, { name }] of Object.entries(project.sources)) {
    const source = entries.find(({ path }) => relativeTo(folderOf(entry.path), path) === sourceEntry(id));
    const bytes = source && (await readBytes(source));
    if (!bytes || (await hashOf(bytes)) !== id)
      throw new Problem(msg('project.lacksSource', { file, source: name }));
    compositor.addSource(id, new Blob([bytes]));
  }
  return project;
}
