import type { Project } from '../../atlas/project';
import { encodeCells, type ExportJobs } from '../../export/petPackage';
import type { Bytes } from '../../pixels/pixels';
import { compositor } from '../engine';

let last: { readonly key: string; readonly file: Bytes } | null = null;

/** The project's sheet as WebP. The last one is kept, since editing text or timing does not change it. */
export async function encodedSheet(project: Project, jobs: ExportJobs): Promise<Bytes> {
  const cells = await compositor.renderSheet(project);
  const key = cells.map((cell) => cell?.key).join(';');
  if (last?.key !== key) last = { key, file: await encodeCells(project, cells, jobs) };
  return last.file;
}
