import { create } from 'zustand';
import { currentLanguage, type Language } from '../../messages';
import { otherLanguage, showIn } from '../../browser/language';
import { remember } from '../../browser/preferences';
import { reportProblem } from './notices';

export const useLanguage = create<Language>(currentLanguage);

export async function speak(language: Language): Promise<void> {
  await showIn(language);
  useLanguage.setState(language);
}

export function toggleLanguage(): void {
  remember('language', otherLanguage());
  speak(otherLanguage()).catch(reportProblem);
}
