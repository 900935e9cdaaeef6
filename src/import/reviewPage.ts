// A review page is one HTML file that holds a parcel and the viewer. See docs/formats.md.

import { base64 } from '@scure/base';
import { attempt } from 'es-toolkit';
import type { Bytes } from '../helpers/bytes';
import { isJsonObject, type Json } from '../helpers/json';
import { objectAt } from '../hosts/animationBlock/block';
import { msg, Problem } from '../messages';
import { additionsIn, stampsIn, type PackedPet, type Parcel } from './parcel';

export const REVIEW_PAGE_VERSION = 1;
export const REVIEW_PAGE_MARK = 'petsmith-review';
export const REVIEW_DATA_ID = 'petsmith-data';
/** Each sheet stands once, in a style rule, where it also plays without scripts. */
export const sheetRuleStart = (version: 'pet' | 'before'): string =>
  `.sheet-${version}{background-image:url("data:image/webp;base64,`;

export interface ReviewContents extends Parcel {
  readonly errorCount: number;
}

const MARK = new RegExp(`<meta name="${REVIEW_PAGE_MARK}" content="(\\d+)"`);
const DATA = new RegExp(`<script type="application/json" id="${REVIEW_DATA_ID}">([^<]*)</script>`);

/** Given the file's first bytes. */
export const isReviewPage = (head: Uint8Array): boolean => MARK.test(new TextDecoder().decode(head));

export function readReviewPage(html: string, file: string): ReviewContents {
  if (Number(MARK.exec(html)?.[1]) > REVIEW_PAGE_VERSION) throw new Problem(msg('review.newer', { file }));
  const damaged = new Problem(msg('review.damaged', { file }));
  const [, data] = attempt(() => JSON.parse(DATA.exec(html)?.[1] ?? '') as Json);
  if (!isJsonObject(data)) throw damaged;

  const packed = (version: 'pet' | 'before'): PackedPet => {
    // A name may spell out the same rule, but never after a tag.
    const [manifest, start] = [data[version], `<style>${sheetRuleStart(version)}`];
    const from = html.indexOf(start) + start.length;
    const to = html.indexOf('"', from);
    const [, sheet] = attempt(() => base64.decode(html.slice(from, to)));
    if (typeof manifest !== 'string' || from < start.length || to < 0 || !sheet) throw damaged;
    return { manifest: new TextEncoder().encode(manifest), sheet: sheet as Bytes };
  };
  const fileAt = (path: string): Bytes => {
    const [, bytes] = attempt(() => base64.decode(objectAt(data, 'files')[path] as string));
    if (!bytes) throw damaged;
    return bytes as Bytes;
  };
  return {
    pet: { ...packed('pet'), additions: additionsIn(data.additions, fileAt) },
    before: 'before' in data ? packed('before') : undefined,
    stamps: stampsIn(data.stamps),
    errorCount: typeof data.errorCount === 'number' ? data.errorCount : 0,
  };
}
