import { expect, test } from 'vitest';
import { BLANK_PROJECT } from '../project';
import { addReviewNotes, recordShare, removeReviewNotes } from './review';

const NOTE = { cell: 3, x: 96, y: 104, text: 'The arm', author: '', stamp: 'a1' };
const ticked = (note: object) => ({ ...BLANK_PROJECT, reviewNotes: [{ ...NOTE, ...note, isDone: true }] });

test.each([
  ['signed', {}, { author: 'Ada' }, [['The arm', 'Ada', true]]],
  ['whole this time', {}, { text: 'The arm is cut' }, [['The arm is cut', '', undefined]]],
  ['cut short this time', {}, { text: 'The' }, [['The arm', '', true]]],
  ['reworded', { author: 'Ada' }, { author: 'Ada', text: 'A leg' }, [['A leg', 'Ada', undefined]]],
  [
    'by another friend',
    { author: 'Bo' },
    { author: 'Ada' },
    [
      ['The arm', 'Bo', true],
      ['The arm', 'Ada', undefined],
    ],
  ],
  [
    'unsigned, with other words',
    {},
    { text: 'A leg' },
    [
      ['The arm', '', true],
      ['A leg', '', undefined],
    ],
  ],
])('a note on the same spot that comes %s', (_, had, sent, expected) => {
  const { reviewNotes } = addReviewNotes([{ ...NOTE, ...sent }])(ticked(had));
  expect(reviewNotes?.map(({ text, author, isDone }) => [text, author, isDone])).toEqual(expected);
});

test('one friend’s two notes on one spot are both kept', () => {
  const notes = ['The arm', 'A leg'].map((text) => ({ ...NOTE, author: 'Ada', text }));
  expect(addReviewNotes(notes)(addReviewNotes(notes)(BLANK_PROJECT)).reviewNotes).toEqual(notes);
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
