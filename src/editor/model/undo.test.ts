import { delay } from 'es-toolkit';
import { expect, test } from 'vitest';
import { MANIFEST, sheetFile } from '../../../test/support/core';
import { TestEditor } from '../../../test/support/editor';
import { setDetails } from '../../atlas/edits/details';
import { msg } from '../../messages';
import { sessionCommands } from './sessionCommands';

const [label, named] = [msg('edit.import'), (displayName: string) => setDetails({ displayName })];

test.each([
  [
    'a task',
    (editor) =>
      editor.tasks.run(label, label, () => delay(20).then(() => editor.commit(label, named('Late')))),
  ],
  [
    'an edit',
    (editor) =>
      editor.commitWorkedOut(label, (pet) => delay(20).then(() => ({ project: named('Late')(pet) }))),
  ],
])('undo takes back %s that has yet to land, and not the step before it', async (_, start) => {
  const editor = await TestEditor.opening({ 'pet.json': MANIFEST, 'spritesheet.webp': await sheetFile(1) });
  editor.commit(label, named('Kept'));
  const landed = start(editor);
  await delay(0);
  await Promise.all([landed, editor.run(sessionCommands.undo)]);
  await expect.poll(() => editor.project.details.displayName).toBe('Kept');
  await editor.run(sessionCommands.redo);
  expect(editor.project.details.displayName).toBe('Late');
});
