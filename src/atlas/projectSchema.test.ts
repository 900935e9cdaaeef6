import { expect, test } from 'vitest';
import { markedPet } from '../../test/support/core';
import { parseProject } from './projectSchema';

const pet = await markedPet(2, { tags: ['a'], animations: { idle: { frames: [0, 1], fps: 3, note: 'x' } } });

test('a stored project opens whole', () => {
  expect(parseProject(JSON.parse(JSON.stringify(pet)))).toEqual(pet);
});

test('a newer or damaged project is refused, not guessed at', () => {
  expect(() => parseProject({ ...pet, version: 99 })).toThrow('newer Petsmith');
  expect(() => parseProject({ ...pet, cells: [] })).toThrow('“cells”');
});
