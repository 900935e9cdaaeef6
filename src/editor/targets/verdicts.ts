import type { Project } from '../../atlas/project';
import { lintOutput } from '../../export/lintOutput';
import type { Bytes } from '../../helpers/bytes';
import { convertFor, type Converted, type Target } from '../../hosts/target';
import { isError } from '../../lint/lint';
import type { Finding } from '../../lint/rule';
import { encodedSheet } from '../download/encodedSheets';
import { compositor, pool } from '../engine';

export interface Outlook extends Converted {
  readonly target: Target;
  readonly errors: readonly Finding[];
}

export const verdictOf = ({ errors, losses }: Outlook): 'accepted' | 'changed' | 'refused' =>
  errors.length > 0 ? 'refused' : losses.length > 0 ? 'changed' : 'accepted';

/** What the target would make of the pet. Size limits are judged only once `sheet` is given. */
export async function outlookFor(target: Target, project: Project, sheet?: Bytes): Promise<Outlook> {
  const converted = convertFor(target, project);
  return {
    ...converted,
    target,
    errors: (await lintOutput(converted.project, target, compositor, sheet?.length)).filter(isError),
  };
}

export async function weighedOutlookFor(
  target: Target,
  project: Project,
): Promise<Outlook & { sheet: Bytes }> {
  const sheet = await encodedSheet(convertFor(target, project).project, pool.jobs());
  return { ...(await outlookFor(target, project, sheet)), sheet };
}
