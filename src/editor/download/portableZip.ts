import type { Project } from '../../atlas/project';
import type { ExportJobs } from '../../export/petPackage';
import { fileForTarget } from '../../export/targetFile';
import { portable } from '../../hosts/targets/portable';
import type { Bytes } from '../../pixels/pixels';
import { encodedSheet } from './encodedSheets';

export async function portableZip(project: Project, jobs: ExportJobs): Promise<{ zip: Bytes; sheet: Bytes }> {
  const sheet = await encodedSheet(project, jobs);
  return { zip: (await fileForTarget(project, portable, sheet)).bytes, sheet };
}
