import { range, uniq } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { cellOf, markedSheet } from '../../test/support/art';
import { checked, context, drop, MANIFEST, markedPet, newContext, sheetOf } from '../../test/support/core';
import { unzip } from '../../test/support/files';
import { moveToTray, setLayout } from '../atlas/edits/cells';
import { setDetails } from '../atlas/edits/details';
import { moveFrames } from '../atlas/edits/placement';
import { addReviewNotes, recordShare, tickReviewNote } from '../atlas/edits/review';
import { inOrder } from '../atlas/project';
import type { Project, SharedVersion } from '../atlas/projectSchema';
import { stampOf } from '../atlas/stamps';
import { manifestOf } from '../export/manifest';
import { projectFile } from '../export/projectFile';
import { writeReviewPage } from '../export/review/writeReviewPage';
import { submissionText } from '../export/submissionText';
import { TARGETS } from '../hosts/targets';
import { lacksRequiredField } from '../hosts/listing';
import { petdex } from '../hosts/targets/petdex';
import { awesomeCodexPet } from '../hosts/targets/awesomeCodexPet';
import type { Parcel } from '../import/parcel';
import { readReviewPage, sheetRuleStart } from '../import/reviewPage';
import { isError } from '../lint/finding';
import { say } from '../messages';
import { placeholdersIn } from '../lint/placeholders';
import { decodeImage } from '../pixels/codecs';
import { readImageHeader } from '../pixels/imageHeader';
import { samePixels } from '../pixels/pixels';
import { packParcel, unpackParcel } from '../share/parcelZip';
import { reduceParcel } from '../share/reducedCopy';
import { packageFileName, packagePet } from './package';
import { isShippable } from './check';
import { zipOfSubmission } from './publishing';
import { makeShareable } from './sharing';

const pet = await markedPet(2, { animations: { waving: { frames: [25, 24], fps: 4 } } });
const VIEWER = { script: 'const end = "</script><!--";', style: '' };

async function pageOf(project: Project, earlier?: SharedVersion): Promise<string> {
  const { contents, project: shared } = await makeShareable(project, context, earlier);
  return new TextDecoder().decode(await writeReviewPage(contents, shared.details, VIEWER));
}

async function shared(project: Project) {
  const { version, contents } = await makeShareable(project, context);
  context.sources.add(new Map([[version.sheet, new Blob([contents.pet.sheet])]]));
  return version;
}

describe('a review page', () => {
  test('opens as the pet that it holds, whatever it is called', async () => {
    const { project, manifest } = await drop({ attachment: await pageOf(pet) });
    expect(manifest).toEqual(manifestOf(pet));
    expect(samePixels(await sheetOf(project), markedSheet(2))).toBe(true);
    expect((await checked({ 'pip.html': await pageOf(pet) })).findings.filter(isError)).toEqual([]);
  });

  test('keeps what the artist wrote as text', async () => {
    const description = `</script></title><img src=x onerror=alert(1)><style>${sheetRuleStart('pet')}AAAA")}`;
    const page = await pageOf(setDetails({ displayName: '<b>"Pip"</b>', description })(pet));
    expect(page).not.toMatch(/<img|<b>|<!--/);
    expect(page.match(/<\/script/g)).toHaveLength(2);
    expect((await drop({ 'a.html': page })).manifest).toMatchObject({ description });
  });

  test('plays an edited track by its own timing, without scripts', async () => {
    const page = await pageOf(pet);
    expect(page).toContain(
      '@keyframes pet-3{0%{background-position:14.286% 30%}50%{background-position:0% 30%}}',
    );
    expect(page).toContain('pet-3 500ms');
  });

  test('that is cut short, or newer, says so by name', async () => {
    const page = await pageOf(pet);
    await expect(drop({ 'a.html': page.slice(0, page.length / 2) })).rejects.toThrow(
      'a.html is a review page that has been cut',
    );
    await expect(
      drop({ 'a.html': page.replace('review" content="1', 'review" content="2') }),
    ).rejects.toThrow('a.html was made by a newer');
  });

  test('tells of errors', async () => {
    expect(readReviewPage(await pageOf(moveToTray([25])(pet)), '').errorCount).toBe(1);
  });
});

test('a stamp changes with its own frame alone, and is the same from the encoded sheet', async () => {
  const [was, is] = await Promise.all(
    [pet, moveFrames([9], 1, 0)(pet)].map(async (each) => (await makeShareable(each, context)).contents),
  );
  expect(range(88).filter((cell) => was.stamps[cell] !== is.stamps[cell])).toEqual([9]);
  const sheet = await decodeImage(is.pet.sheet, '');
  expect(range(88).map((cell) => stampOf(cellOf(sheet, cell)))).toEqual(is.stamps);
});

test('the earlier version travels in a page and both kinds of parcel, and not in a project file', async () => {
  const version = await shared(pet);
  const edited = inOrder(recordShare(version), setLayout(1))(pet);
  const { project } = await drop(
    { 'a.petsmith': await projectFile(edited, context) },
    { into: newContext() },
  );
  expect(project.sharedVersions).toBeUndefined();
  const { contents } = await makeShareable(edited, context, version);

  const heights = ({ pet: after, before }: Parcel) =>
    [before, after].map(({ sheet }) => readImageHeader(sheet).height);
  expect(heights(readReviewPage(await pageOf(edited, version), ''))).toEqual([2288, 1872]);
  expect(heights(await unpackParcel(packParcel(contents)))).toEqual([2288, 1872]);
  const reduced = await unpackParcel(await reduceParcel(contents, 149_000));
  expect([heights(reduced), reduced.stamps]).toEqual([[1144, 936], contents.stamps]);
});

test('the same notes added again stay as they were ticked', () => {
  const note = { id: 'a', revision: 1, cell: 1, x: 2, y: 3, text: 'Here', author: '' };
  const ticked = inOrder(addReviewNotes([note]), tickReviewNote(note, true))(pet);
  expect(
    addReviewNotes([{ ...note }, { ...note, id: 'b', cell: 2 }])(ticked).reviewNotes.map(
      ({ isDone }) => isDone,
    ),
  ).toEqual([true, undefined]);
});

test.each([
  [{ displayName: 'My Pet', description: 'My Pet, a desktop pet.' }, ['name', 'description']],
  [{ description: 'Strips 3, a desktop pet.' }, ['description']],
  [{ displayName: 'ChatGPT Image Dec 3' }, ['name']],
  [{ displayName: 'Untitled 2' }, ['name']],
  [{ id: 'my-pet' }, ['id']],
  [{ displayName: '米粉', description: 'Small, round, and at heart, a desktop pet.' }, []],
])('in %j, the placeholders are %j', (details, fields) => {
  expect(placeholdersIn(setDetails(details)(pet)).map(({ key }) => key)).toEqual(
    fields.map((field) => `placeholder.${field}`),
  );
});

test('no two targets’ files share a name', () => {
  const names = TARGETS.map((target) => packageFileName({ project: pet, target }));
  expect([names[0], uniq(names).length]).toEqual([`${MANIFEST.id}.zip`, TARGETS.length]);
});

test('a gallery’s fields leave another host’s category alone, and spell any author in the id', async () => {
  const given = { author: '米粉', authorSlug: 'Mi Fen', license: 'CC0-1.0', category: 'Robots' };
  const fill = inOrder(...awesomeCodexPet.listing.map(({ name, write }) => write(given[name] ?? '')));
  const made = await packagePet(
    fill(await markedPet(1, { category: 'western' })),
    { target: awesomeCodexPet },
    context,
  );
  expect(made.project.otherFields.category).toBe('western');
  expect(JSON.parse(new TextDecoder().decode(made.files['submission.json']))).toMatchObject({
    slug: 'pip--mi-fen',
    author: '米粉',
    primary_category: 'Robots',
  });
  expect(submissionText(made.project, awesomeCodexPet)).toContain('- Licence: CC0-1.0');
});

const submissionOf = async (project: Project) => {
  const made = await packagePet(project, { target: awesomeCodexPet }, context);
  const { canonical_key: key } = JSON.parse(new TextDecoder().decode(made.files['submission.json']));
  return { key, losses: made.losses.map(say).join(), isShippable: isShippable(made) };
};

test('fan art gets no original/ key, and a key that nobody gave is said', async () => {
  const ada = await markedPet(1, { author: 'Ada', license: 'MIT' });
  const write = (name: string, value: string) =>
    awesomeCodexPet.listing.find((field) => field.name === name).write(value);
  const [own, unnamed] = ['own', 'fanArt'].map((choice) => write('character', choice)(ada));
  const fanArt = write('canonicalKey', 'Fictional/Some Work/pip')(unnamed);
  expect([ada, own, unnamed, fanArt].map((each) => lacksRequiredField(awesomeCodexPet, each))).toEqual([
    true,
    false,
    true,
    false,
  ]);
  expect(await submissionOf(ada)).toMatchObject({
    key: 'original/ada/pip',
    losses: expect.stringContaining('your own character'),
  });
  expect(await submissionOf(own)).toMatchObject({
    key: 'original/ada/pip',
    losses: expect.not.stringContaining('your own'),
  });
  for (const wrong of [unnamed, write('canonicalKey', 'original/ada/pip')(unnamed)])
    expect((await submissionOf(wrong)).isShippable).toBe(false);
  expect(await submissionOf(fanArt)).toMatchObject({ key: 'fictional/some-work/pip', isShippable: true });
});

test('a submission to petdex has the pet at its root, and a licence that its form offers', async () => {
  const made = await packagePet(await markedPet(1, { license: 'cc-by-4.0' }), { target: petdex }, context);
  const { zip, leftOut } = await zipOfSubmission(made, context);
  const tight = await zipOfSubmission(
    { ...made, target: { ...petdex, mostZipBytes: zip.length - 1 } },
    context,
  );
  expect([leftOut.length, tight.leftOut.length, tight.zip.length < zip.length]).toEqual([0, 1, true]);
  expect(Object.keys(await unzip(zip)).slice(0, 2)).toEqual(['pet.json', 'spritesheet.webp']);
  expect(submissionText(made.project, petdex)).toContain('- Licence: cc-by\n');
  expect(lacksRequiredField(petdex, await markedPet(1, { license: 'MIT' }))).toBe(true);
});
