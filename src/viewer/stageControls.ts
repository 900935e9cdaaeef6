import { playedRowName } from '../atlas/actions';
import { stepsOfRow } from '../atlas/timing';
import { BACKDROPS, type Backdrop } from '../browser/backdrops';
import { Playback, prefersStillness } from '../browser/playback';
import { drawCell } from '../browser/sheetCanvas';
import type { PlayingTarget } from '../hosts/target';
import { HOSTS } from '../hosts/targets/hosts';
import { say, t } from '../messages';
import { button, element } from './element';
import { cellCanvas } from './stagedPet';
import type { ViewedPet } from './viewedPet';

export function actionTile(pet: ViewedPet, row: number, onPress: () => void): HTMLButtonElement {
  const [face, loop] = [cellCanvas(), stepsOfRow(row, pet.tracks)];
  if (prefersStillness()) drawCell(face, pet.sheet, loop[0].cell);
  else new Playback(({ cell }) => drawCell(face, pet.sheet, cell)).play(loop);
  return button({ class: 'action' }, onPress, face, say(playedRowName(row)));
}

/** No host is the pet as it is written. */
export function hostChoice(onChoose: (host: PlayingTarget | undefined) => void): HTMLElement {
  const names = [t('viewer.asWritten'), ...HOSTS.map(({ name }) => say(name))];
  const select = element(
    'select',
    { class: 'button', 'aria-label': t('viewer.playAs') },
    ...names.map((name) => element('option', {}, name)),
  );
  select.addEventListener('change', () =>
    onChoose(select.selectedIndex > 0 ? HOSTS[select.selectedIndex - 1] : undefined),
  );
  return select;
}

export function backdropChoice(surfaces: readonly Element[]): HTMLElement {
  const swatches = BACKDROPS.map((backdrop) =>
    button(
      { class: 'button quiet', 'aria-label': t(`backdrop.${backdrop}`) },
      () => choose(backdrop),
      element('span', { class: 'swatch', 'data-backdrop': backdrop }),
    ),
  );
  function choose(backdrop: Backdrop): void {
    for (const surface of surfaces) surface.setAttribute('data-backdrop', backdrop);
    swatches.forEach((swatch, at) => (swatch.ariaPressed = String(BACKDROPS[at] === backdrop)));
  }
  choose('checker');
  return element('div', { role: 'group', 'aria-label': t('backdrop.label') }, ...swatches);
}
