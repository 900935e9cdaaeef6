import type { Project } from '../../atlas/project';
import type { ExportJobs } from '../../export/petPackage';
import { fileForTarget } from '../../export/targetFile';
import type { Bytes } from '../../helpers/bytes';
import { portable } from '../../hosts/targets/portable';
import { encodedSheet } from './encodedSheets';

export async function portableZip(project: Project, jobs: ExportJobs): Promise<{ zip: Bytes; sheet: Bytes }> {
  const sheet = await encodedSheet(project, jobs);
  return { zip: (await fileForTarget(project, portable, sheet)).bytes, sheet };
}
