import { expect, test } from 'vitest';
import { msg } from '../../messages';
import { record, startHistory, stepBack, stepForward } from './history';

const label = msg('edit.move');

test('changes with one merge key are one step', () => {
  const typed = record(record(startHistory(''), 'a', label, 'name'), 'ab', label, 'name');
  expect(stepBack(typed).present).toBe('');
  expect(stepBack(record(typed, 'abc', label)).present).toBe('ab');
});

test('a new change ends redo', () => {
  const undone = stepBack(record(startHistory(0), 1, label));
  expect(stepForward(undone).present).toBe(1);
  expect(stepForward(record(undone, 2, label)).present).toBe(2);
});
