import { escape } from 'es-toolkit';
import { columnOf, COLUMNS, rowOf, ROWS, type Layout } from '../../atlas/grid';
import { playedRowName, playedRows, type PetRows } from '../../atlas/rows';
import { cycleMs, stepsOfRow, type Step } from '../../atlas/timing';
import { roundTo } from '../../helpers/numbers';
import { say, t } from '../../messages';

// Every action, moving by CSS alone, for a file preview that runs no scripts.

/** A version of the pet, as far as playing goes. */
export interface Playable extends PetRows {
  readonly version: 'pet' | 'before';
}

const percent = (share: number): string => `${roundTo(100 * share, 3)}%`;

function keyframesOf(steps: readonly Step[], layout: Layout): string {
  const totalMs = cycleMs(steps);
  let elapsedMs = 0;
  const stops = steps.map(({ cell, durationMs }) => {
    const stop = `${percent(elapsedMs / totalMs)}{background-position:${percent(columnOf(cell) / (COLUMNS - 1))} ${percent(rowOf(cell) / (ROWS[layout] - 1))}}`;
    elapsedMs += durationMs;
    return stop;
  });
  return stops.join('');
}

/** `shown` are the versions that stand side by side in each tile. */
export function scriptlessPlayer(shown: readonly Playable[]): { html: string; css: string } {
  const rules = shown.map(
    ({ version, layout }) =>
      `.sheet-${version}{background-size:${percent(COLUMNS)} ${percent(ROWS[layout])}}`,
  );
  const tiles = playedRows(shown[shown.length - 1]).map((row) => {
    const name = escape(say(playedRowName({}, row)));
    const pets = shown
      .filter(({ layout }) => row < ROWS[layout])
      .map(({ version, ...pet }) => {
        const [steps, id] = [stepsOfRow(pet, row), `${version}-${row}`];
        rules.push(
          `@keyframes ${id}{${keyframesOf(steps, pet.layout)}}`,
          `.${id}{animation:${id} ${Math.round(cycleMs(steps))}ms step-end infinite}`,
        );
        return `<div class="sheet-${version} ${id}" role="img" aria-label="${name}"></div>`;
      });
    return `<figure tabindex="0"><div data-backdrop="checker">${pets.join('')}</div><figcaption>${name}</figcaption></figure>`;
  });
  return {
    html: `<section class="scriptless" data-pairs="${shown.length > 1}" aria-label="${escape(t('preview.label'))}">${tiles.join('')}</section>`,
    css: rules.join(''),
  };
}
