import { playedRowName } from '../atlas/rows';
import { stepsOfRow } from '../atlas/timing';
import { BACKDROPS, type Backdrop } from '../browser/backdrops';
import { Playback, prefersStillness } from '../browser/playback';
import { PLAYERS, type NamedPlayer } from '../hosts/players';
import { OWN_LOOK_ID } from '../hosts/wardrobe/limits';
import { say, t } from '../messages';
import { button, element } from './element';
import { cellCanvas } from './stagedPet';
import type { ViewedPet } from './viewedPet';

export function actionTile(pet: ViewedPet, row: number, onPress: () => void): HTMLButtonElement {
  const [face, loop] = [cellCanvas(), stepsOfRow(pet, row)];
  let shown = loop[0];
  const draw = (step = shown): void => pet.wardrobe.draw(face, (shown = step).cell);
  if (prefersStillness()) draw();
  else new Playback(draw).play(loop);
  pet.wardrobe.onChange(draw);
  return button({ class: 'action' }, onPress, face, say(playedRowName(pet, row)));
}

export function outfitChoice({ wardrobe }: ViewedPet): HTMLElement | false {
  const looks = [{ id: OWN_LOOK_ID, name: t('outfit.own') }, ...wardrobe.outfits];
  const select = element(
    'select',
    { class: 'button', 'aria-label': t('outfit.label') },
    ...looks.map(({ name }) => element('option', {}, name)),
  );
  select.addEventListener('change', () => void wardrobe.wear(looks[select.selectedIndex].id));
  return looks.length > 1 && select;
}

/** No host is the pet as it is written. */
export function hostChoice(onChoose: (host: NamedPlayer | undefined) => void): HTMLElement {
  const names = [t('viewer.asWritten'), ...PLAYERS.map(({ name }) => say(name))];
  const select = element(
    'select',
    { class: 'button', 'aria-label': t('viewer.playAs') },
    ...names.map((name) => element('option', {}, name)),
  );
  select.addEventListener('change', () =>
    onChoose(select.selectedIndex > 0 ? PLAYERS[select.selectedIndex - 1] : undefined),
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
