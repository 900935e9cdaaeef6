import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatNotes, holdsNotes, parseNotes } from './notesText';

const words = fc
  .array(
    fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 6 }),
      fc.constantFrom('[end 1]', '[x = 1/2/3]', '\\', '[from]', '[Petsmith notes 9]', '<b>'),
    ),
    { maxLength: 5 },
  )
  .map((parts) => `a ${parts.join(' ')} z`.replace(/\s+/g, ' '));
const sent = fc
  .record({
    petName: words,
    author: words,
    notes: fc.array(
      fc.record({
        id: fc.nat().map((id) => id.toString(36)),
        revision: fc.nat(999),
        cell: fc.nat(87),
        x: fc.nat(191),
        y: fc.nat(207),
        text: words,
        stamp: fc.constantFrom(undefined, '1x9k2a'),
      }),
      { minLength: 1, maxLength: 4 },
    ),
  })
  .map(({ petName, author, notes }) => ({ petName, notes: notes.map((note) => ({ ...note, author })) }));

const NOTE = {
  id: 'k3f',
  revision: 12,
  cell: 26,
  x: 96,
  y: 40,
  text: 'The arm is cut off.',
  author: 'Ada',
  stamp: '1x9k2a',
};
const MESSAGE =
  '[Petsmith notes 2] Pip\n[from] Ada\n[Waving 3 = 26/96/40/1x9k2a #k3f.12] The arm is cut off.\n[end 1]';

test('version 2 is written and read as the manual shows it', () => {
  expect(formatNotes({ petName: 'Pip', notes: [NOTE] }, 1)).toBe(MESSAGE);
  expect(parseNotes(MESSAGE)).toEqual([{ petName: 'Pip', notes: [NOTE], isWhole: true }]);
});

test('whatever people write comes back as they wrote it', () => {
  fc.assert(
    fc.property(
      sent,
      (given) => void expect(parseNotes(formatNotes(given, 2))).toEqual([{ ...given, isWhole: true }]),
    ),
  );
});

test.each([
  ['joined into one line', MESSAGE.replaceAll('\n', ' ')],
  ['wrapped at every word', MESSAGE.replaceAll(' ', '\r\n')],
  ['wrapped inside a tag', MESSAGE.replace('96/40/1x', '9\n6/40/1x\n')],
  ['given a chat’s time stamps', MESSAGE.replace(/^/gm, '[12:40] Ada: ')],
  ['set in full-width brackets', MESSAGE.replaceAll('[', '［').replaceAll(']', '］')],
  ['strewn with unseen spaces', MESSAGE.replaceAll('/', '/\u200b')],
  ['quoted in a reply', `On Monday, Ada wrote:\n> ${MESSAGE.replace(/\s/g, '\n> ')}\n\nSent from my phone`],
])('it is read when %s', (_, text) => {
  expect(holdsNotes(text)).toBe(true);
  expect(parseNotes(text)).toEqual([{ petName: 'Pip', notes: [NOTE], isWhole: true }]);
});

test('two friends’ messages can come together', () => {
  const authors = parseNotes(`${MESSAGE}\n12:40 Bo\n${MESSAGE.replace('[from] Ada', '')}`).map(
    ({ notes }) => notes[0].author,
  );
  expect(authors).toEqual(['Ada', '']);
});

test('a message that has lost its end or a note is known to be cut', () => {
  for (const text of [MESSAGE.slice(0, -12), MESSAGE.replace('26/', '9999/')])
    expect(parseNotes(text)[0].isWhole).toBe(false);
});

test('a message that has lost its first line is read, and half a tag is no part of a note', () => {
  const headless = MESSAGE.slice(MESSAGE.indexOf('\n'));
  expect([holdsNotes(headless), holdsNotes('[date = 1/2/3]')]).toEqual([true, false]);
  expect(parseNotes(headless)).toEqual([{ petName: '', notes: [NOTE], isWhole: true }]);
  expect(parseNotes(MESSAGE.replace('[end 1]', '[Idle 2 = 1/'))[0].notes).toEqual([NOTE]);
});

test('a newer version says so', () => {
  expect(() => parseNotes(MESSAGE.replace('notes 2', 'notes 3'))).toThrow('newer Petsmith');
});
