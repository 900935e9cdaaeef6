import { LRUCache } from 'lru-cache';
import type { Project } from '../../atlas/project';
import { encodeCells, type ExportJobs } from '../../export/petPackage';
import type { Bytes } from '../../pixels/pixels';
import { compositor } from '../engine';

/** One for each layout. Editing text or timing does not change a sheet. */
const encoded = new LRUCache<string, Bytes>({ max: 2 });

export async function encodedSheet(project: Project, jobs: ExportJobs): Promise<Bytes> {
  const cells = await compositor.renderSheet(project);
  const key = cells.map((cell) => cell?.key).join(';');
  const sheet = encoded.get(key) ?? (await encodeCells(project, cells, jobs));
  encoded.set(key, sheet);
  return sheet;
}
