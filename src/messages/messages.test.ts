import { onTestFinished, expect, test } from 'vitest';
import { msg, say, setLanguage } from '.';
import { en } from './en';
import { zh } from './zh';

const slotsIn = (text: string) =>
  [...new Set(text.match(/{{\w+}}/g))].filter((slot) => slot !== '{{count}}').sort();

test('each Chinese message has the slots of its English one', () => {
  const keys = Object.keys(zh) as (keyof typeof zh)[];
  expect(keys.filter((key) => slotsIn(zh[key]).join() !== slotsIn(en[key]).join())).toEqual([]);
});

test('a message made in one language can be said in the other', async () => {
  const message = msg('lint.emptyRows', { rows: [msg('action.idle')], count: 1 });
  expect(say(message)).toMatch(/^Idle has no frames/);
  onTestFinished(() => setLanguage('en'));
  await setLanguage('zh');
  expect(say(message)).toMatch(/待机/);
  expect(say(message)).not.toMatch(/[a-z]{3}/);
});

test('a pet’s default details are known in Chinese before that language is loaded', async () => {
  // The query makes it a module of its own, whatever other tests have loaded.
  const { inEveryLanguage } = await import('./index.ts?fresh');
  expect(inEveryLanguage(msg('pet.defaultName'))).toEqual(['My Pet', '我的宠物']);
});
