import type { Project } from '../../../atlas/projectSchema';
import { pictureTitle, TITLE } from '../../../export/pictures/request';
import type { Pixels } from '../../../pixels/pixels';

/** Han characters have different forms in each language, and only the other letters of a name tell which. */
function languageOf(text: string): string {
  if (/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text)) return 'ja';
  return /\p{Script=Hangul}/u.test(text)
    ? 'ko'
    : (navigator.languages.find((tag) => /^(zh|ja|ko)\b/.test(tag)) ?? 'zh-Hans');
}

/** A picture's title in the system's own fonts, which have the scripts that ours lacks. */
export function letterTitle({ details, layout }: Project): Pixels | undefined {
  const text = pictureTitle(details.displayName, layout);
  const size = { width: TITLE.mostWidth, height: TITLE.height };
  const canvas = Object.assign(document.createElement('canvas'), size, { lang: languageOf(text) });
  const context = canvas.getContext('2d');
  if (!context) return undefined;
  context.font = `600 ${TITLE.sizePx}px 'Inter Variable', system-ui, sans-serif`;
  context.fillText(text, 0, TITLE.baselinePx, TITLE.mostWidth);
  return { ...size, data: context.getImageData(0, 0, size.width, size.height).data };
}
