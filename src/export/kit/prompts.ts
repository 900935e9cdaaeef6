import { actionOfRow, standardCells } from '../../atlas/actions';
import { LOOK_CELLS, lookDegrees } from '../../atlas/grid';
import type { Frame, Idea, Kit } from '../../atlas/project';
import { present } from '../../helpers/lists';
import { addEnglish, msg, say, t, type Message } from '../../messages';
import { prompts } from '../../messages/en/prompts';
import { hexOf } from '../../pixels/colour';
import { BASE_JOB, STYLES, type KitJob } from './jobs';
import type { KeyColour } from './key';
import { layoutOfJob } from './layout';

addEnglish(prompts);

/** What a prompt is written from. */
export interface Brief {
  readonly idea: Kit;
  /** The pose that every row is drawn from, once there is one. */
  readonly model: Frame | undefined;
  readonly key: KeyColour;
}

export const wordKey = ({ name, colour }: KeyColour): { name: Message; hex: string } => ({
  name: msg(`prompt.colour.${name}`),
  hex: hexOf(colour).toUpperCase(),
});

export function promptFor(job: KitJob, { idea, key }: Brief): string {
  const hasReference = idea.reference !== undefined;
  const { lines, ...canvas } = layoutOfJob(job, idea);
  const description = idea.description.trim().replace(/(?<![.!?。！？])$/, '.');
  const paragraphs =
    job === BASE_JOB
      ? [
          [
            t('prompt.base', { description }),
            hasReference && t('prompt.baseFromReference'),
            styleOf(idea, hasReference),
          ],
          [t('prompt.canvas', canvas), t('prompt.inMiddle'), t('prompt.guide')],
        ]
      : [
          [
            t('prompt.strip', { count: job.frames, description }),
            t('prompt.sameCharacter'),
            styleOf(idea, true),
          ],
          [actingOf(job.row, idea)],
          [
            t('prompt.canvas', canvas),
            lines > 1 ? t('prompt.twoLines', { count: job.frames / lines }) : t('prompt.oneLine'),
            t('prompt.guide'),
            t('prompt.oneScale'),
          ],
        ];
  return [...paragraphs, [t('prompt.key', wordKey(key)), t('prompt.without')]]
    .map((sentences) => present(sentences).join(' '))
    .join('\n\n');
}

function styleOf({ style }: Idea, hasReference: boolean): string | false {
  const preset = STYLES.find((each) => each === style.trim().toLowerCase());
  const words = preset
    ? msg(`prompt.style.${preset}`)
    : style.trim() || (hasReference && msg('prompt.styleOfReference'));
  return !!words && t('prompt.styled', { style: words });
}

/** What the row shows, and then each of its frames, numbered. */
function actingOf(row: number, { runsAtWork }: Idea): string {
  const [heading, ...frames] = scriptOf(row, !!runsAtWork);
  return [heading, ...frames.map((frame, at) => `${at + 1}. ${frame}`)].join('\n');
}

function scriptOf(row: number, runsAtWork: boolean): string[] {
  const action = actionOfRow(row);
  if (!action) {
    const directions = t('prompt.directions').split('\n');
    const looks = standardCells(row).map((cell) =>
      t('prompt.look', { direction: directions[LOOK_CELLS.indexOf(cell)], degrees: lookDegrees(cell) }),
    );
    return [t('prompt.act.looks'), ...looks];
  }
  if (action === 'running-right' || action === 'running-left')
    return t('prompt.act.run', {
      side: msg(action === 'running-right' ? 'prompt.right' : 'prompt.left'),
    }).split('\n');
  return t(`prompt.act.${action === 'running' ? (runsAtWork ? 'jog' : 'busy') : action}`).split('\n');
}

/** It repeats the job, so that it works in a new conversation too. */
export function followUpFor(job: KitJob, brief: Brief, corrections: readonly Message[]): string {
  const asked = [t('prompt.redo'), ...corrections.map((correction) => `- ${say(correction)}`)].join('\n');
  return `${asked}\n\n${t('prompt.unchanged')}\n\n${promptFor(job, brief)}`;
}
