import { create } from 'zustand';
import { chosenLanguage, otherLanguage, showIn } from '../../browser/language';
import { currentLanguage, type Language } from '../../messages';

export const useLanguage = create<Language>(currentLanguage);

export async function speak(language: Language): Promise<void> {
  await showIn(language);
  useLanguage.setState(language);
}

export function toggleLanguage(): Promise<void> {
  chosenLanguage.remember(otherLanguage());
  return speak(otherLanguage());
}
