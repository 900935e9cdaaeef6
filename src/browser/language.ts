import { currentLanguage, LANGUAGES, languageTag, setLanguage, type Language } from '../messages';
import { storedChoice } from './storedChoice';

export const chosenLanguage = storedChoice('language');

/** The language that was chosen here, or else the browser's. The studio and the viewer share the choice. */
export function preferredLanguage(): Language {
  const wanted = [chosenLanguage.recall() ?? '', ...navigator.languages].map((tag) => tag.split('-')[0]);
  return wanted.find((tag): tag is Language => LANGUAGES.some((known) => known === tag)) ?? 'en';
}

export const otherLanguage = (): Language => (currentLanguage() === 'en' ? 'zh' : 'en');

export async function showIn(language: Language): Promise<void> {
  await setLanguage(language);
  document.documentElement.lang = languageTag();
}
