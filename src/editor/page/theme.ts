import { create } from 'zustand';
import { storedChoice } from '../../browser/storedChoice';
import { editor } from './editor';

export type Theme = 'light' | 'dark';

const chosenTheme = storedChoice('theme');
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function currentTheme(): Theme {
  const chosen = chosenTheme.recall();
  if (chosen === 'light' || chosen === 'dark') return chosen;
  return systemIsDark.matches ? 'dark' : 'light';
}

export const useTheme = create<Theme>(currentTheme);

export function toggleTheme(): void {
  const theme = useTheme.getState() === 'dark' ? 'light' : 'dark';
  chosenTheme.remember(theme);
  useTheme.setState(theme);
}

function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
}

applyTheme(useTheme.getState());
useTheme.subscribe(applyTheme);
systemIsDark.addEventListener('change', () => useTheme.setState(currentTheme()));

function applyBackdrop(): void {
  document.documentElement.dataset.chosenBackdrop = editor.screen.state.backdrop;
}

applyBackdrop();
editor.screen.subscribe(applyBackdrop);
