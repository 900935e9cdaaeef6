import { base64, hex } from '@scure/base';
import { escape, mapValues } from 'es-toolkit';
import { layoutOfSize } from '../../atlas/grid';
import type { Details } from '../../atlas/projectSchema';
import { hashOf, type Bytes } from '../../helpers/bytes';
import type { JsonObject } from '../../helpers/json';
import { present } from '../../helpers/lists';
import { readTracks } from '../../import/manifest/readTracks';
import type { PackedPet } from '../../import/parcel';
import {
  REVIEW_DATA_ID,
  REVIEW_PAGE_MARK,
  REVIEW_PAGE_VERSION,
  sheetRuleStart,
  type ReviewContents,
} from '../../import/reviewPage';
import { languageTag, t } from '../../messages';
import { readImageHeader } from '../../pixels/imageHeader';
import { scriptlessPlayer, type Playable } from './scriptlessPlayer';

/** The viewer as one script and one style sheet. The build makes it: see scripts/review-viewer.ts. */
interface ViewerCode {
  readonly script: string;
  readonly style: string;
}

const textOf = (bytes: Bytes): string => new TextDecoder().decode(bytes);

function playable(version: Playable['version'], { manifest, sheet }: PackedPet): Playable {
  const { animations } = JSON.parse(textOf(manifest)) as JsonObject;
  const header = readImageHeader(sheet);
  return {
    version,
    layout: (header && layoutOfSize(header)) ?? 1,
    tracks: readTracks(animations, []),
    cells: [],
  };
}

/** One HTML file that needs no network. Whatever the artist wrote is only ever text in it. */
export async function writeReviewPage(
  { pet, before, stamps, errorCount }: ReviewContents,
  { displayName, description }: Details,
  viewer: ViewerCode,
): Promise<Bytes> {
  const player = scriptlessPlayer(present([before && playable('before', before), playable('pet', pet)]));
  const data = {
    pet: textOf(pet.manifest),
    before: before && textOf(before.manifest),
    stamps,
    errorCount,
    additions: pet.additions?.fields,
    files: pet.additions && mapValues(pet.additions.files, (bytes) => base64.encode(bytes)),
  };
  // These are the two things that end a script early, and they can stand only in its strings and patterns.
  const script = viewer.script.replace(/<(?=\/script|!--)/gi, '\\x3c');
  const scriptHash = base64.encode(hex.decode(await hashOf(new TextEncoder().encode(script))));
  const policy = `default-src 'none'; script-src 'sha256-${scriptHash}'; style-src 'unsafe-inline'; img-src data: blob:; base-uri 'none'; form-action 'none'`;
  const sheetStyle = (version: Playable['version'], { sheet }: PackedPet): string =>
    `<style>${sheetRuleStart(version)}${base64.encode(sheet)}")}</style>`;
  const aside = (text: string, tone = 'accent'): string =>
    `<p class="aside" data-tone="${tone}">${escape(text)}</p>`;

  const lines = present([
    `<!doctype html><html lang="${languageTag()}"><head><meta charset="utf-8">`,
    `<meta name="${REVIEW_PAGE_MARK}" content="${REVIEW_PAGE_VERSION}">`,
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escape(displayName)}</title>`,
    // A file that ends before its body does would otherwise be a blank page.
    `<style>body:empty::before{content:${JSON.stringify(t('review.cutShortPage'))}}</style>`,
    `<script type="application/json" id="${REVIEW_DATA_ID}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`,
    `<style>${viewer.style}${player.css}</style>`,
    sheetStyle('pet', pet),
    before && sheetStyle('before', before),
    `</head><body><header><span>${escape(t('app.name'))}</span></header><main><div class="about">`,
    `<h1>${escape(displayName)}</h1><p class="description">${escape(description)}</p>`,
    errorCount > 0 && aside(t('viewer.errors', { count: errorCount }), 'warning'),
    before && aside(t('review.pairs')),
    aside(t('review.scriptless')),
    `</div>${player.html}</main>`,
    `<script type="module">${script}</script></body></html>`,
  ]);
  return new TextEncoder().encode(lines.join('\n'));
}
