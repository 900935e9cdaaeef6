import fc from 'fast-check';
import { expect, test } from 'vitest';
import { releasedJson } from '../../test/support/released';
import { bytesOf } from '../helpers/bytes';
import { fileAddressOf } from './hostedPet';
import { formatFragment, LINK_KINDS, parseFragment, reachOf } from './link';
import { seal, unseal } from './sealing';

const links = fc.record({
  kind: fc.constantFrom(...LINK_KINDS),
  payload: fc.string({ minLength: 1, unit: 'grapheme-ascii' }),
  action: fc.constantFrom(undefined, 'waving'),
  frame: fc.constantFrom(undefined, 3),
});

test('a link reads back as it was written, even at the end of a sentence', () => {
  fc.assert(
    fc.property(links, (link) => void expect(parseFragment(`${formatFragment(link)}).`)).toEqual(link)),
  );
});

test('a link cut anywhere is known to be cut', () => {
  fc.assert(
    fc.property(links, fc.nat(), (link, at) => {
      const fragment = formatFragment(link);
      expect(() => parseFragment(fragment.slice(0, at % fragment.length))).toThrow('cut off');
    }),
  );
});

test('a version 1 link still opens, and an altered or newer one says so', () => {
  const fragment = '#v=1&a=waving&s=3.7aigaz.abc';
  expect(parseFragment(fragment)).toEqual({ kind: 'short', payload: 'abc', action: 'waving' });
  expect(() => parseFragment(fragment.replace('abc', 'abd'))).toThrow('altered');
  expect(() => parseFragment(fragment.replace('v=1', 'v=2'))).toThrow('newer Petsmith');
});

test('a sealed package opens only unchanged, and with its own key', async () => {
  const plain = new TextEncoder().encode('a pet');
  const [mine, other] = [await seal(plain), await seal(plain)];
  const sealed = await bytesOf(mine.sealed);
  expect(await unseal(sealed, mine.key)).toEqual(plain);
  await expect(unseal(sealed, other.key)).rejects.toThrow('altered');
  await expect(unseal(sealed.with(14, sealed[14] ^ 1), mine.key)).rejects.toThrow('altered');
});

test.each([
  [
    'https://github.com/ada/pets/tree/main/pets/pip',
    'https://raw.githubusercontent.com/ada/pets/main/pets/pip/pet.json',
  ],
  [
    'https://github.com/ada/pets/blob/main/pip.zip',
    'https://raw.githubusercontent.com/ada/pets/main/pip.zip',
  ],
  ['https://github.com/ada/pip.git', 'https://raw.githubusercontent.com/ada/pip/HEAD/pet.json'],
  ['https://example.com/pip/', 'https://example.com/pip/pet.json'],
])('%s is fetched from %s', (given, fetched) => expect(fileAddressOf(given).href).toBe(fetched));

test.each(['javascript:alert(1)', 'file:///pet.json', 'http://example.com/pet.json', 'pip'])(
  '%s is not an address for a pet',
  (given) => {
    expect(() => fileAddressOf(given)).toThrow('not an https address');
  },
);

test.each([
  ['http://localhost:4747/', 'machine'],
  ['http://192.168.1.4/', 'network'],
  ['https://example.com/', 'world'],
])('%s reaches the %s', (address, reach) => expect(reachOf(address)).toBe(reach));

test('a hosted link from the first release still says where and how to open', () => {
  expect(parseFragment(releasedJson('v1/links.json').hosted)).toEqual({
    kind: 'hosted',
    payload: 'https://pets.example/cinder/pet.json',
    action: 'waving',
    frame: 2,
  });
});
