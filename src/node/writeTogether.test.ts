import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../test/support/cli';
import { writeTogether } from './writeTogether';

const NAMES = ['pet.json', 'spritesheet.webp'];
const filesOf = (text: string, names = NAMES) =>
  Object.fromEntries(names.map((name) => [name, Buffer.from(text)]));

test('writers to one folder take turns, so it holds the pet of one of them', async () => {
  const pet = join(scratchFolder(), 'pip');
  await Promise.all(['a', 'b', 'c', 'd'].map((text) => writeTogether(pet, filesOf(text))));
  expect(readdirSync(pet)).toEqual(NAMES);
  expect(new Set(NAMES.map((name) => readFileSync(join(pet, name), 'utf8'))).size).toBe(1);
});

test('a write that fails leaves no draft, and a killed one’s is cleared', async () => {
  const pets = scratchFolder({ 'pip/outfits': 'a file', '.pop.petsmith-draft/new/pet.json': 'half' });
  await expect(writeTogether(join(pets, 'pip'), filesOf('a', ['outfits/a.webp']))).rejects.toThrow();
  await writeTogether(join(pets, 'pop'), filesOf('a'));
  expect([readdirSync(pets), readdirSync(join(pets, 'pip'))]).toEqual([['pip', 'pop'], ['outfits']]);
});
