import { expect, test } from 'vitest';
import { compositor, drop } from '../../../test/support/core';
import { released } from '../../../test/support/released';
import { parseNotes } from '../../share/notesText';
import { BLANK_PROJECT, inOrder, type Project } from '../project';
import { stampOfCell } from '../stamps';
import { addReviewNotes, recordShare, removeReviewNotes } from './review';

const NOTE = { id: 'a', revision: 2, cell: 3, x: 96, y: 104, text: 'The arm', author: '', stamp: 'a1' };
const ticked = (note: object) => ({ ...BLANK_PROJECT, reviewNotes: [{ ...NOTE, ...note, isDone: true }] });
const linesOf = ({ reviewNotes }: Project) =>
  reviewNotes.map(({ text, author, isDone }) => `${isDone ? '✓ ' : ''}${author}: ${text}`);

test.each([
  ['signed', {}, { author: 'Ada' }, ['✓ Ada: The arm']],
  ['whole this time', {}, { text: 'The arm is cut' }, [': The arm is cut']],
  ['cut short this time', {}, { text: 'The' }, ['✓ : The arm']],
  ['reworded', { author: 'Ada' }, { revision: 3, text: 'A leg' }, ['Ada: A leg']],
  ['only moved', {}, { revision: 3, x: 90 }, ['✓ : The arm']],
  ['as it was before it was reworded', {}, { revision: 1, text: 'The other arm' }, ['✓ : The arm']],
  ['from another friend', { author: 'Bo' }, { id: 'b', author: 'Ada' }, ['✓ Bo: The arm', 'Ada: The arm']],
  [
    'as the same friend’s second',
    { author: 'Bo' },
    { id: 'b', author: 'Bo', text: 'A leg' },
    ['✓ Bo: The arm', 'Bo: A leg'],
  ],
  [
    'unsigned, and says more',
    { author: 'Bo' },
    { id: 'b', text: 'The arm is cut' },
    ['✓ Bo: The arm', ': The arm is cut'],
  ],
])('a note on the same spot that comes %s', (_, had, sent, expected) => {
  expect(linesOf(addReviewNotes([{ ...NOTE, ...sent }])(ticked(had)))).toEqual(expected);
});

const pasting = (text: string) => addReviewNotes(parseNotes(text).flatMap(({ notes }) => notes));

test('released notes on one spot are all kept, and pasting them again adds nothing', () => {
  const [signed, unsigned] = ['signed', 'unsigned'].map((name) =>
    new TextDecoder().decode(released(`v2/notes-${name}.txt`)),
  );
  const later = signed.replace(/\[Waving[^]*(\[Waving.*\]) .*\n.*/, '$1 Another thing\n[end 1]');
  const paste = inOrder(...[signed, unsigned, later].map(pasting));
  const project = paste(BLANK_PROJECT);
  expect(linesOf(project)).toEqual([
    'A: The hat floats',
    'A: The hat floats, and [tilts]',
    'A: 脚 slides',
    ': The hat',
    ': Lovely',
    'A: Another thing',
  ]);
  expect(paste(project)).toBe(project);
});

test('a released project knows its notes again, and those that it had cleared', async () => {
  const { project } = await drop({ 'a.petsmith': released('v2/styled.petsmith') });
  const stamp = async (cell: number) => stampOfCell(await compositor.renderCell(project, cell));
  const again = `[Petsmith notes 1] Styled\n[from] A\n[a = 0/96/104/${await stamp(0)}] Too blue\n[b = 25/96/104/${await stamp(25)}] Settled\n[end 2]`;
  expect(linesOf(pasting(again)(project))).toEqual(['✓ A: Too blue', ': Lovely']);
});

test('the version that was shown as “before” outlasts newer ones', () => {
  const [next, ...sharedVersions] = [4, 3, 2, 1].map((at) => ({ sheet: String(at), sharedAt: at }));
  const kept = recordShare(next, sharedVersions[2])({ ...BLANK_PROJECT, sharedVersions }).sharedVersions;
  expect(kept?.map(({ sharedAt }) => sharedAt)).toEqual([4, 3, 1]);
});

test('a note that was ticked off and cleared stays away when it is sent again, unless it says more', () => {
  const before = ticked({});
  const cleared = removeReviewNotes(before.reviewNotes)(before);
  expect(addReviewNotes([NOTE])(cleared).reviewNotes).toBeUndefined();
  const longer = { ...NOTE, text: 'The arm is still cut' };
  expect(addReviewNotes([longer])(cleared).reviewNotes).toEqual([longer]);
});

test('a note that was removed without a tick can be added again', () => {
  const removed = removeReviewNotes([NOTE])({ ...BLANK_PROJECT, reviewNotes: [NOTE] });
  expect(addReviewNotes([NOTE])(removed).reviewNotes).toEqual([NOTE]);
});
