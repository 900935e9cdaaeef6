// The pet, large, above a playing tile for each action.
import { actionOfRow, ACTIONS, rowName } from '../atlas/actions';
import { CELL, ROWS } from '../atlas/grid';
import { stepsOfRow, type Step } from '../atlas/timing';
import { BACKDROPS, type Backdrop } from '../browser/backdrops';
import { followPointer } from '../browser/gaze';
import { Playback, prefersStillness } from '../browser/playback';
import { drawCell } from '../browser/sheetCanvas';
import { settingsOf, type Settings } from '../hosts/player';
import { cycleFor, type PlayingTarget } from '../hosts/target';
import { HOSTS } from '../hosts/targets/hosts';
import { msg, say, t } from '../messages';
import type { Opening } from '../share/link';
import { button, element } from './element';
import type { ViewedPet } from './loadPet';

const LOOKS_ROW = ROWS[1];
const ROW_KEYS: readonly string[] = [...ACTIONS, 'looks'];

const cellCanvas = (): HTMLCanvasElement => element('canvas', { width: CELL.width, height: CELL.height });
const nameOf = (row: number): string => say(row === LOOKS_ROW ? msg('row.looks') : rowName(row));

/** `onMove` hears where the visitor has gone, so that the address can keep up. */
export function stage(pet: ViewedPet, opening: Opening, onMove: (opening: Opening) => void): HTMLElement {
  const rowKeys = ROW_KEYS.slice(0, pet.layout === 2 ? undefined : LOOKS_ROW);
  const prefersStill = prefersStillness();
  const state = {
    row: Math.max(0, rowKeys.indexOf(opening.action ?? '')),
    position: (opening.frame ?? 1) - 1,
    isPlaying: opening.frame === undefined && !prefersStill,
    look: null as number | null,
    host: undefined as PlayingTarget | undefined,
  };
  const gazes = (chosen: Settings): boolean =>
    !state.host || !!state.host.player.gaze?.(pet, settingsOf(state.host.player, chosen));
  /** A host that follows its caret has looks too. */
  const hasLooks = (): boolean => gazes({ hasCaret: true });
  const followsPointer = (): boolean => gazes({});
  const steps = (): Step[] => {
    const action = actionOfRow(state.row);
    return action ? cycleFor(state.host ?? {}, action, pet) : stepsOfRow(state.row, pet.tracks);
  };

  const canvas = cellCanvas();
  const counter = element('span', { class: 'counter' });
  const playback = new Playback((_, position) => {
    state.position = position;
    draw();
  });

  function draw(): void {
    // Hosts let a look stand in for idling, never for an action.
    const looks = state.isPlaying && followsPointer() && (state.row === 0 || state.row === LOOKS_ROW);
    drawCell(canvas, pet.sheet, (looks ? state.look : null) ?? steps()[state.position].cell);
    counter.textContent = `${state.position + 1} / ${steps().length}`;
  }

  function show(): void {
    state.position = (state.position + steps().length) % steps().length;
    if (state.isPlaying) playback.play(steps(), state.position);
    else playback.stop();
    draw();
    Object.assign(canvas, { role: 'img', ariaLabel: nameOf(state.row) });
    toggle.textContent = t(state.isPlaying ? 'viewer.pause' : 'viewer.play');
    tiles.forEach((tile, row) => {
      tile.ariaPressed = String(row === state.row);
      tile.hidden = row === LOOKS_ROW && !hasLooks();
    });
  }

  function move(change: Partial<typeof state>): void {
    Object.assign(state, change);
    show();
    onMove({ action: rowKeys[state.row], frame: state.isPlaying ? undefined : state.position + 1 });
  }

  const stepBy = (by: number) => (): void => move({ isPlaying: false, position: state.position + by });
  const toggle = button({ class: 'button toggle' }, () => move({ isPlaying: !state.isPlaying }));
  const tiles = rowKeys.map((_, row) => {
    const face = cellCanvas();
    const loop = stepsOfRow(row, pet.tracks);
    if (prefersStill) drawCell(face, pet.sheet, loop[0].cell);
    else new Playback(({ cell }) => drawCell(face, pet.sheet, cell)).play(loop);
    return button({ class: 'action' }, () => move({ row, position: 0, isPlaying: true }), face, nameOf(row));
  });

  const hosts = element(
    'select',
    { class: 'button', 'aria-label': t('viewer.playAs') },
    ...[t('viewer.asWritten'), ...HOSTS.map(({ name }) => say(name))].map((name) =>
      element('option', {}, name),
    ),
  );
  hosts.addEventListener('change', () => {
    const host = hosts.selectedIndex > 0 ? HOSTS[hosts.selectedIndex - 1] : undefined;
    canvas.style.width = host ? `${host.player.widthPx(settingsOf(host.player))}px` : '';
    canvas.style.imageRendering = host && !host.player.isSmooth ? 'pixelated' : '';
    state.host = host;
    move({ position: 0, row: state.row === LOOKS_ROW && !hasLooks() ? 0 : state.row });
  });
  const floor = element('div', { class: 'floor' }, canvas);
  const swatches = BACKDROPS.map((backdrop) =>
    button(
      { class: 'button quiet', 'aria-label': t(`backdrop.${backdrop}`) },
      () => setBackdrop(backdrop),
      element('span', { class: 'swatch', 'data-backdrop': backdrop }),
    ),
  );
  function setBackdrop(backdrop: Backdrop): void {
    for (const surface of [floor, ...tiles.map((tile) => tile.children[0])])
      surface.setAttribute('data-backdrop', backdrop);
    swatches.forEach((swatch, at) => (swatch.ariaPressed = String(BACKDROPS[at] === backdrop)));
  }

  if (pet.layout === 2) {
    followPointer(canvas, window, (look) => {
      state.look = look;
      draw();
    });
  }
  setBackdrop('checker');
  show();
  return element(
    'section',
    { class: 'stage', 'aria-label': t('preview.label') },
    floor,
    element(
      'div',
      { class: 'controls' },
      button({ 'aria-label': t('viewer.previous') }, stepBy(-1), '‹'),
      toggle,
      button({ 'aria-label': t('viewer.next') }, stepBy(1), '›'),
      counter,
      hosts,
      element('div', { role: 'group', 'aria-label': t('backdrop.label') }, ...swatches),
    ),
    element('div', { class: 'actions' }, ...tiles),
  );
}
