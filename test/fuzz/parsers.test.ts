// Every parser that we wrote is fed spoilt copies of our own files. FUZZ_RUNS and FUZZ_SEED make a longer run.
import { gzipSync } from 'node:zlib';
import { mapValues } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { addReviewNotes } from '../../src/atlas/edits/review';
import { parseProject } from '../../src/atlas/storedProject';
import { blobsOf } from '../../src/atlas/takes';
import { projectFile } from '../../src/export/projectFile';
import { writeReviewPage } from '../../src/export/review/writeReviewPage';
import { zipFiles } from '../../src/export/zip';
import type { Bytes } from '../../src/helpers/bytes';
import { surveyFiles } from '../../src/import/inputFile';
import { PROJECT_ENTRY, figureEntry, sourceEntry } from '../../src/import/projectFile';
import { openClip } from '../../src/import/readers/openClip';
import { unpackAtlas } from '../../src/import/readers/spriteAtlas';
import { Problem } from '../../src/messages';
import { encodeLosslessWebp } from '../../src/pixels/codecs';
import { areaOf } from '../../src/pixels/geometry';
import { formatFragment, parseFragment } from '../../src/share/link';
import { formatNotes, parseNotes } from '../../src/share/notesText';
import { packParcel, unpackParcel } from '../../src/share/parcelZip';
import { ase } from '../support/aseprite';
import { ascii } from '../support/bytes';
import { clipFiles, FRAMES, packedAtlas } from '../support/clips';
import { context, drop, inputsOf, MANIFEST, newContext } from '../support/core';
import { bytesFor, tarOf } from '../support/files';
import { DISPLAY_P3, writtenAs } from '../support/profiles';

const [numRuns, seed] = [Number(process.env.FUZZ_RUNS ?? 100), Number(process.env.FUZZ_SEED ?? 1)];

const text = (bytes: Bytes) => new TextDecoder().decode(bytes);
const clips = await clipFiles();
const atlas = await packedAtlas();
const packed = { manifest: bytesFor(MANIFEST), sheet: await encodeLosslessWebp(FRAMES[0]) };
const { project: plain } = await drop({ 'idle.gif': clips['a.gif'] });
const note = { id: 'k3', revision: 2, cell: 1, x: 2, y: 3, text: 'A [note]', author: 'Ada', stamp: 'abc' };
const project = { ...plain, reviewNotes: [note], tracks: { idle: { frames: [0, 1], fps: 3 } } };
const sources = Object.fromEntries(
  await Promise.all(
    [...blobsOf(project)].map(async (id) => [
      (id === plain.cells[0].art.source ? sourceEntry : figureEntry)(id),
      await context.sources.bytes(id),
    ]),
  ),
);
const tar = await tarOf({ 'a/pet.json': MANIFEST, [`${'b'.repeat(120)}.gif`]: clips['a.gif'] });
const dot = { width: 1, height: 1 };
const layered = ase.file(
  { width: 8, height: 8 },
  [
    [
      ase.profile(DISPLAY_P3),
      ase.paletteEntry(1, [1, 2, 3, 255]),
      ase.layer({ isGroup: true }),
      ase.layer({ depth: 1 }),
      ase.cel(1, dot, [1]),
    ],
    [ase.linkedCel(1, 0, 1)],
  ],
  { depth: 8, flags: 3 },
);

/** Only the first frames, so that a file which now claims a huge canvas does not take a minute. */
async function openPicture(bytes: Bytes, name: string) {
  const clip = await openClip(bytes, name);
  let pixelCount = 0;
  if (areaOf(clip) < 4e6)
    for await (const frame of clip.frames()) if ((pixelCount += areaOf(frame)) > 4e6) break;
}
const survey = (bytes: Bytes, name: string) => surveyFiles(inputsOf({ [name]: bytes }));

const withProfile = async (format) => [
  `profile.${format}`,
  await writtenAs(format, FRAMES[0], { icc: DISPLAY_P3 }),
];
const pictures = {
  ...clips,
  ...Object.fromEntries(
    await Promise.all(['PNG', 'JPEG', 'WEBP', 'GIF', 'AVIF', 'TIFF', 'BMP', 'ICO'].map(withProfile)),
  ),
  'layered.aseprite': layered,
};

const PARSERS: Record<string, [original: Uint8Array, parse: (bytes: Bytes, name: string) => unknown]> = {
  ...mapValues(pictures, (bytes) => [bytes, openPicture]),
  'pack.json': [
    atlas['pack.json'],
    (json) => unpackAtlas(inputsOf({ 'pack.json': json })[0], inputsOf({ 'pack.png': atlas['pack.png'] })),
  ],
  'a.tar': [tar, survey],
  'a.tar.gz': [gzipSync(tar), survey],
  'a.html': [
    await writeReviewPage({ pet: packed, before: packed, stamps: ['a'], errorCount: 1 }, project.details, {
      script: '',
      style: '',
    }),
    survey,
  ],
  'a.petsmith': [await projectFile(project, context), (bytes, name) => drop({ [name]: bytes })],
  project: [
    bytesFor(project),
    async (json) => {
      const into = newContext();
      const opened = await drop({ 'a.petsmith': zipFiles({ [PROJECT_ENTRY]: json, ...sources }) }, { into });
      await into.compositor.renderSheet(opened.project);
    },
  ],
  link: [
    bytesFor(formatFragment({ kind: 'short', payload: 'abc.def', action: 'idle', frame: 2, errorCount: 1 })),
    (bytes) => parseFragment(text(bytes)),
  ],
  parcel: [packParcel({ pet: packed, before: packed, stamps: ['a'] }), unpackParcel],
  notes: [
    bytesFor(formatNotes({ petName: 'Pip', notes: [note, note] }, 1)),
    (bytes) => parseProject(addReviewNotes(parseNotes(text(bytes)).flatMap(({ notes }) => notes))(project)),
  ],
};

/** Edges of the ranges of binary fields, and what changes a number or a structure in text. */
const TELLING = [
  [0],
  [255],
  [127],
  [128],
  [255, 255],
  [0, 0, 0, 0],
  [255, 255, 255, 127],
  ...['-', '9', '99999', 'e99', '.5', '[', ']', '"', '\\', '/'].map(ascii),
];
const spoilings = fc.record({
  keptShare: fc.oneof(
    { arbitrary: fc.constant(1), weight: 4 },
    { arbitrary: fc.nat(1000).map((share) => share / 1000), weight: 1 },
  ),
  changes: fc.array(
    fc.record({
      at: fc.noBias(fc.nat()),
      bytes: fc.oneof(fc.tuple(fc.nat(255)), fc.constantFrom(...TELLING)),
      how: fc.constantFrom('over', 'over', 'over', 'between', 'instead'),
    }),
    { minLength: 1, maxLength: 4 },
  ),
});

test.each(Object.entries(PARSERS))(
  'a spoilt %s ends in a result or a plain refusal',
  { timeout: 120_000 + 200 * numRuns },
  async (name, [original, parse]) => {
    vi.spyOn(console, 'log').mockReturnValue();
    await parse(new Uint8Array(original), name);
    await fc.assert(
      fc.asyncProperty(spoilings, async ({ keptShare, changes }) => {
        const spoilt = [...original.subarray(0, Math.ceil(keptShare * original.length))];
        for (const { at, bytes, how } of changes)
          spoilt.splice(
            at % (spoilt.length + 1),
            { over: bytes.length, between: 0, instead: 8 }[how],
            ...bytes,
          );
        try {
          await parse(Uint8Array.from(spoilt), name);
        } catch (error) {
          if (!(error instanceof Problem) || error.detail.key === 'problem.unexpected') throw error;
          if (name.includes('.') && name !== 'a.petsmith') expect(error.message).toContain(name);
        }
      }),
      { numRuns, seed, endOnFailure: true },
    );
  },
);
