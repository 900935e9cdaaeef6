// How the artist has arranged the screen. It is the same for every pet, and outlives a reload.
import { attempt, difference } from 'es-toolkit';
import { create } from 'zustand';
import type { Backdrop } from '../../browser/backdrops';
import { storedChoice } from '../../browser/storedChoice';
import { settleField } from '../ui/fields';

export type PanelName = 'tray' | 'timeline' | 'side';

interface Screen {
  readonly sizesPx: Partial<Record<PanelName, number>>;
  readonly folded: readonly PanelName[];
  /** What all art is shown on. */
  readonly backdrop: Backdrop;
  /** What the sheet is fitted to, until it is zoomed. */
  readonly fit: 'whole' | 'width';
}

const stored = storedChoice('screen');
const [, recalled] = attempt(() => JSON.parse(stored.recall() ?? '{}') as Partial<Screen>);

export const useScreen = create<Screen>(() => ({
  sizesPx: {},
  folded: [],
  backdrop: 'checker',
  fit: 'whole',
  ...recalled,
}));

export const useIsFolded = (name: PanelName): boolean => useScreen(({ folded }) => folded.includes(name));

export function setFolded(name: PanelName, isFolded: boolean): void {
  const { folded } = useScreen.getState();
  if (folded.includes(name) !== isFolded)
    useScreen.setState({ folded: isFolded ? [...folded, name] : difference(folded, [name]) });
}

export const setBackdrop = (backdrop: Backdrop): void => useScreen.setState({ backdrop });

function applyBackdrop({ backdrop }: Screen): void {
  document.documentElement.dataset.chosenBackdrop = backdrop;
}

applyBackdrop(useScreen.getState());
useScreen.subscribe((screen) => {
  applyBackdrop(screen);
  stored.remember(JSON.stringify(screen));
});

/** Too small for the sheet and its panels, whichever way it is held. */
const phone = matchMedia('(width < 700px), (height < 460px)');
export const useIsPhone = create<boolean>(() => phone.matches);
phone.addEventListener('change', () => {
  // The other layout has none of this one's fields.
  settleField();
  useIsPhone.setState(phone.matches);
});
