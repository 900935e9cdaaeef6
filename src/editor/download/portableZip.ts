import type { Project } from '../../atlas/project';
import { encodeCells, packageFiles, type ExportJobs } from '../../export/petPackage';
import { zipFiles } from '../../export/zip';
import { portable } from '../../hosts/targets/portable';
import type { Bytes } from '../../pixels/pixels';
import { compositor } from '../engine';

/** The last sheet is kept, since editing text or timing does not change it. */
let last: { readonly key: string; readonly sheet: Bytes } | null = null;

export async function portableZip(project: Project, jobs: ExportJobs): Promise<{ zip: Bytes; sheet: Bytes }> {
  const cells = await compositor.renderSheet(project);
  const key = cells.map((cell) => cell?.key).join(';');
  const sheet = last?.key === key ? last.sheet : await encodeCells(project, cells, jobs);
  last = { key, sheet };
  return { zip: await zipFiles(packageFiles(project, portable, sheet)), sheet };
}
