import { createInstance } from 'i18next';
import type { en } from './en';
import { base } from './en/base';
import { defaults } from './zh/defaults';

type Catalogue = typeof en;
type PluralKey<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : never;
type SingleKey<Key> = Key extends `${string}_${'one' | 'other'}` ? never : Key;
type Plural = PluralKey<keyof Catalogue>;
export type MessageKey = SingleKey<keyof Catalogue> | Plural;

type SlotsIn<Text> = Text extends `${string}{{${infer Slot}}}${infer Rest}` ? Slot | SlotsIn<Rest> : never;
type SlotsAt<Key> = Key extends keyof Catalogue ? SlotsIn<Catalogue[Key]> : never;
type Slots<Key extends MessageKey> = Key extends Plural
  ? SlotsAt<`${Key}_${'one' | 'other'}`> | 'count'
  : SlotsAt<Key>;

/** A key whose wording has no slots to fill. */
export type PlainKey = { [Key in MessageKey]: [Slots<Key>] extends [never] ? Key : never }[MessageKey];

/** A list is spelled out as "a, b and c". */
export type SlotValue = string | number | Message | readonly (string | number | Message)[];
type SlotArguments<Key extends MessageKey> = [Slots<Key>] extends [never]
  ? []
  : [slots: Record<Slots<Key>, SlotValue>];

/** Wording that is not yet in any language, so that it can leave a worker or be stored. */
export interface Message {
  readonly key: MessageKey;
  readonly slots?: Readonly<Record<string, SlotValue>>;
}

const i18n = createInstance();
void i18n.init({
  lng: 'en',
  fallbackLng: 'en',
  resources: { en: { translation: base }, zh: { translation: { ...defaults } } },
  initAsync: false,
  showSupportNotice: false,
  keySeparator: false,
  nsSeparator: false,
  // Results are only ever shown as text, never as markup.
  interpolation: { escapeValue: false },
});

/** Only `base` is here from the start. Each other part is added by the code that needs it, so that no page loads it all. */
export const addEnglish = (wording: Partial<Catalogue>): void =>
  void i18n.addResourceBundle('en', 'translation', wording);

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export const currentLanguage = (): Language => i18n.language as Language;

export async function setLanguage(language: Language): Promise<void> {
  if (language === 'zh') i18n.addResourceBundle('zh', 'translation', (await import('./zh')).zh);
  await i18n.changeLanguage(language);
}

export const isMessageKey = (key: string): key is MessageKey => i18n.exists(key);

export function msg<Key extends MessageKey>(key: Key, ...[slots]: SlotArguments<Key>): Message {
  return slots ? { key, slots } : { key };
}

export function say({ key, slots = {} }: Message): string {
  const replace = Object.fromEntries(Object.entries(slots).map(([slot, value]) => [slot, spell(value)]));
  const count = typeof slots.count === 'number' ? slots.count : undefined;
  return i18n.t(key, { replace, count });
}

export function t<Key extends MessageKey>(key: Key, ...slots: SlotArguments<Key>): string {
  return say(msg(key, ...slots));
}

/** For a pet's default details. Any other message gives English for a language that has not been loaded. */
export function inEveryLanguage({ key, slots }: Message): string[] {
  return LANGUAGES.map((lng) => i18n.t(key, { replace: slots, lng }));
}

function spell(value: SlotValue): string {
  if (typeof value !== 'object') return String(value);
  if ('key' in value) return say(value);
  const parts = new Intl.ListFormat(i18n.language).formatToParts(value.map(spell));
  // Chinese sets Latin letters and digits off with a space, which its list format leaves out.
  const gapAt = (at: number, edge: RegExp): string => (edge.test(parts[at].value) ? ' ' : '');
  return parts
    .map(({ type, value: text }, at) =>
      type === 'literal' && text === '和' ? gapAt(at - 1, /\w$/) + text + gapAt(at + 1, /^\w/) : text,
    )
    .join('');
}

/** Keeps a long list readable: the first few, then "and 12 more". */
export function shortList(items: readonly (string | number | Message)[], most = 4): SlotValue {
  if (items.length <= most + 1) return items;
  return [...items.slice(0, most), msg('list.more', { count: items.length - most })];
}

/** A failure that the user can act on. Any other exception is a bug of ours. */
export class Problem extends Error {
  constructor(readonly detail: Message) {
    super(say(detail));
    this.name = 'Problem';
  }
}

export function explain(error: unknown): Message {
  if (error instanceof Problem) return error.detail;
  // Between threads it keeps only its name and its words.
  if (error instanceof Error && error.name === 'Problem')
    return msg('problem.told', { words: error.message });
  // Browsers word this differently, but all name the import.
  if (
    error instanceof Error &&
    /dynamically imported module|Importing a module script|Unable to preload/.test(error.message)
  )
    return msg('problem.partMissing');
  return msg('problem.unexpected', { cause: error instanceof Error ? error.message : String(error) });
}

/** English leaves the order of a date to the reader's own settings. */
export const dateLocale = (): string | undefined =>
  currentLanguage() === 'en' ? undefined : currentLanguage();

/** For a page's `lang`. */
export const languageTag = (): string => (currentLanguage() === 'zh' ? 'zh-Hans' : currentLanguage());

export const formatTime = (ms: number): string =>
  new Date(ms).toLocaleString(dateLocale(), { dateStyle: 'medium', timeStyle: 'short' });
