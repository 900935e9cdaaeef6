import { expect, test } from 'vitest';
import { cellArt } from '../../../test/support/art';
import { context, drop, markedPet } from '../../../test/support/core';
import { newBrowser } from '../../../test/support/tabs';
import { chooseId } from '../../atlas/edits/details';
import { recordShare } from '../../atlas/edits/review';
import type { Project } from '../../atlas/projectSchema';
import { encodePng } from '../../pixels/codecs';

function open(project: Project) {
  const tab = newBrowser().openTab(context.sources);
  tab.session.start(project);
  return tab;
}
const fresh = (await drop({ 'image.png': await encodePng(cellArt(1)) })).project;

test('a made-up id and description follow the name, in one undo step, until the id is set', async () => {
  const tab = open(fresh);
  await tab.session.setName('米粉');
  expect(tab.project().details).toEqual({
    id: 'mi-fen',
    displayName: '米粉',
    description: '米粉, a desktop pet.',
  });
  tab.session.undo();
  expect(tab.project().details).toEqual(fresh.details);

  tab.edit(chooseId(fresh.details.id));
  await tab.session.setName('Pip');
  expect(tab.project().details.id).toBe(fresh.details.id);
});

test('it follows a pet that is renamed while it is closed', async () => {
  const tab = open(fresh);
  const { key } = tab.session.pet;
  tab.session.close();
  await tab.session.rename(key, 'Old Tom');
  await tab.session.open(key);
  expect(tab.project().details.id).toBe('old-tom');
});

test('an imported id stays, as does that of a pet stored before ids followed', async () => {
  for (const project of [await markedPet(1), { ...fresh, madeUpId: undefined }]) {
    const tab = open(project);
    await tab.session.setName('Other');
    expect(tab.project().details.id).toBe(project.details.id);
  }
});

test('undo does not forget what has been shared', async () => {
  const [tab, version] = [open(fresh), { sheet: fresh.cells[0].art.source, sharedAt: 1 }];
  await tab.session.setName('Pip');
  tab.session.keepThroughUndo(recordShare(version));
  tab.session.undo();
  expect(tab.project()).toEqual({ ...fresh, sharedVersions: [version] });
});
