import { LRUCache } from 'lru-cache';
import { useEffect } from 'react';
import { assembleSheet } from '../../atlas/compositor';
import type { Project } from '../../atlas/project';
import type { ExportJobs } from '../../export/petPackage';
import type { Bytes } from '../../helpers/bytes';
import type { Effort } from '../../pixels/codecs';
import { compositor, pool } from '../engine';
import { useProject } from '../state/document';

/** A pause this long after an edit is taken as a chance to encode. */
const PAUSE_MS = 1500;

/** One for each layout, and the smallest. Editing text or timing does not change a sheet. */
const encoded = new LRUCache<string, Promise<Bytes>>({ max: 3 });

export async function encodedSheet(
  project: Project,
  jobs: ExportJobs,
  effort: Effort = 'usual',
): Promise<Bytes> {
  const cells = await compositor.renderSheet(project);
  const key = [effort, ...cells.map((cell) => cell?.key)].join(';');
  const sheet = encoded.get(key) ?? jobs.encodeSheet(assembleSheet(project.layout, cells), effort);
  encoded.set(key, sheet);
  sheet.catch(() => encoded.delete(key));
  return sheet;
}

/** So that Download is instant. A failure is left for Download to meet and report. */
export function useEncodingAhead(): void {
  const project = useProject();
  useEffect(() => {
    const timer = setTimeout(() => void encodedSheet(project, pool.jobs()).catch(() => undefined), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [project]);
}
