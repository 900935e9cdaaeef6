// Which parts of the style are unfolded. They stay so from one selection to the next.
import { uniq, without } from 'es-toolkit';
import { create } from 'zustand';
import { currentProject } from './document';
import { inspect, showTab, useView } from './view';

export type StylePart = 'colour' | 'finish' | 'wear';

export const useOpenParts = create<{ readonly open: readonly StylePart[]; readonly wanted?: StylePart }>(
  () => ({ open: [] }),
);

export function setPartOpen(part: StylePart, isOpen: boolean): void {
  useOpenParts.setState(({ open }) => ({
    open: isOpen ? uniq([...open, part]) : without(open, part),
    wanted: isOpen ? part : undefined,
  }));
}

export function showStylePart(part: StylePart): void {
  inspect(useView.getState().cells.filter((cell) => currentProject().cells[cell]));
  showTab('inspector');
  setPartOpen(part, true);
}
