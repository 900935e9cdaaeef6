import { noop } from 'es-toolkit';
import { actionOfRow } from '../atlas/actions';
import { isExtraRow, rowOf, ROWS } from '../atlas/grid';
import { playedRowName, playedRows } from '../atlas/rows';
import type { Step } from '../atlas/timing';
import { followPointer } from '../browser/gaze';
import { prefersStillness } from '../browser/playback';
import { present } from '../helpers/lists';
import { cycleOfRow, settingsOf, type Settings } from '../hosts/player';
import type { NamedPlayer } from '../hosts/players';
import { say, t } from '../messages';
import type { Opening } from '../share/link';
import { button, element } from './element';
import { actionTile, backdropChoice, hostChoice, outfitChoice } from './stageControls';
import { StagedPet } from './stagedPet';
import type { Showing, ViewedPet } from './viewedPet';

// The pet, large, above a playing tile for each action.

const LOOKS_ROW = ROWS[1];

export interface Stage {
  readonly element: HTMLElement;
  readonly controls: HTMLElement;
  /** Round the present version of the pet. */
  readonly frame: HTMLElement;
  /** Null while it plays. */
  readonly pausedCell: () => number | null;
  /** On `cell`, or else where it is. */
  readonly pause: (cell?: number) => void;
  readonly onMove: (listener: () => void) => void;
}

export function createStage(
  { pet, before }: Showing,
  opening: Opening,
  onOpening: (opening: Opening) => void = noop,
): Stage {
  const rows = playedRows(pet);
  const keyOfRow = (row: number): string => actionOfRow(row) ?? (isExtraRow(row) ? `extra-${row}` : 'looks');
  const state = {
    row: rows.find((row) => keyOfRow(row) === opening.action) ?? 0,
    isPlaying: opening.frame === undefined && !prefersStillness(),
    host: undefined as NamedPlayer | undefined,
  };
  const listeners: (() => void)[] = [];
  const gazes = (chosen: Settings): boolean =>
    !state.host || !!state.host.player.gaze?.(pet, settingsOf(state.host.player, chosen));
  /** A host that follows its caret has looks too. */
  const hasLooks = (): boolean => gazes({ hasCaret: true });
  const isPlayed = (row: number): boolean =>
    isExtraRow(row) ? !state.host || !!state.host.player.extraCycle : row !== LOOKS_ROW || hasLooks();
  const stepsFor = (version: ViewedPet, row = state.row): Step[] =>
    cycleOfRow(state.host ?? {}, row, version);
  const counter = element('span', { class: 'counter' });
  const after: StagedPet = new StagedPet(
    pet,
    () => (counter.textContent = `${after.position + 1} / ${after.stepCount}`),
  );
  const staged = present([before && new StagedPet(before), after]);

  function show(position: number): void {
    const wrapped = (position + stepsFor(pet).length) % stepsFor(pet).length;
    for (const each of staged) {
      each.show(stepsFor(each.pet), wrapped, state.isPlaying);
      each.hold(null);
      const name = say(playedRowName(pet, state.row));
      Object.assign(each.canvas, {
        role: 'img',
        ariaLabel: each === after ? name : `${t('viewer.before')}: ${name}`,
      });
    }
    toggle.textContent = t(state.isPlaying ? 'viewer.pause' : 'viewer.play');
    tiles.forEach((tile, at) => {
      tile.ariaPressed = String(rows[at] === state.row);
      tile.hidden = !isPlayed(rows[at]);
    });
  }

  function move(change: Partial<typeof state>, position = after.position, held: number | null = null): void {
    Object.assign(state, change);
    show(position);
    for (const each of staged) each.hold(held);
    onOpening({ action: keyOfRow(state.row), frame: state.isPlaying ? undefined : after.position + 1 });
    for (const listener of listeners) listener();
  }

  function pause(cell?: number): void {
    if (cell === undefined || cell === stepsFor(pet)[after.position].cell) return move({ isPlaying: false });
    const positionIn = (row: number): number => stepsFor(pet, row).findIndex((step) => step.cell === cell);
    const row = [state.row, ...rows].find((each) => positionIn(each) >= 0);
    // The chosen host may never play it.
    if (row === undefined) move({ isPlaying: false, row: Math.min(rowOf(cell), LOOKS_ROW) }, 0, cell);
    else move({ isPlaying: false, row }, positionIn(row));
  }

  const stepBy = (by: number) => (): void => move({ isPlaying: false }, after.position + by);
  const toggle = button({ class: 'button toggle' }, () => move({ isPlaying: !state.isPlaying }));
  const tiles = rows.map((row) =>
    actionTile(pet, row, () => {
      move({ row, isPlaying: true }, 0);
      // On a phone, the tiles are a scroll away.
      floor.scrollIntoView({ block: 'nearest' });
    }),
  );

  const hosts = hostChoice((host) => {
    for (const { frame, canvas } of staged) {
      frame.style.width = host ? `${host.player.widthPx(settingsOf(host.player))}px` : '';
      canvas.style.imageRendering = host && !host.player.isSmooth ? 'pixelated' : '';
    }
    state.host = host;
    move({ row: isPlayed(state.row) ? state.row : 0 }, 0);
  });

  const figures = staged.map((each) =>
    element(
      'figure',
      {},
      each.frame,
      !!before && element('figcaption', {}, t(each === after ? 'viewer.after' : 'viewer.before')),
    ),
  );
  const floor = element('div', { class: 'floor' }, ...figures);

  if (pet.layout === 2) {
    followPointer(after.canvas, window, (look) => {
      // Hosts let a look stand in for idling, never for an action.
      if (!state.isPlaying || !gazes({}) || (state.row !== 0 && state.row !== LOOKS_ROW)) return;
      for (const each of staged) each.hold(each.pet.layout === 2 ? look : null);
    });
  }
  show((opening.frame ?? 1) - 1);

  const controls = element(
    'div',
    { class: 'controls' },
    button({ 'aria-label': t('viewer.previous') }, stepBy(-1), '‹'),
    toggle,
    button({ 'aria-label': t('viewer.next') }, stepBy(1), '›'),
    counter,
    outfitChoice(pet),
    hosts,
    backdropChoice([floor, ...tiles.map((tile) => tile.children[0])]),
  );
  return {
    element: element(
      'section',
      { class: 'stage', 'aria-label': t('preview.label') },
      floor,
      controls,
      element('div', { class: 'actions' }, ...tiles),
    ),
    controls,
    frame: after.frame,
    pausedCell: () => (state.isPlaying ? null : after.cell),
    pause,
    onMove: (listener) => void listeners.push(listener),
  };
}
