import { CalendarClock, Columns3, Copy, ImagePlus, Plus, Shirt, Trash2 } from 'lucide-react';
import { addDrawnOutfit, copyOutfit, nextOutfitKey, removeOutfits } from '../../../atlas/outfits/edits';
import { inOutfit, outfitOf, OWN_LOOK, wornOf } from '../../../atlas/outfits/wear';
import type { Project } from '../../../atlas/project';
import { baseName } from '../../../helpers/paths';
import { msg, Problem, t, type PlainKey } from '../../../messages';
import type { Editor } from '../../model/editor';
import type { Command } from '../../model/editor';

/** It is no step of its own, as choosing what to look at never is. */
export const putOnOutfit = ({ session, project }: Editor, key: number): void =>
  session.amend(project, inOutfit(key)(project));

function copying(label: PlainKey, modelOf: (project: Project) => number): Command['run'] {
  return (editor) => {
    const { project } = editor;
    const name =
      outfitOf(project, modelOf(project))?.name ?? t('outfit.numbered', { number: nextOutfitKey(project) });
    editor.commit(msg(label), copyOutfit(modelOf(project), { name }));
    editor.view.showStylePart('outfits');
  };
}

async function addFromSheet(editor: Editor): Promise<void> {
  const [files, visit] = [await editor.host.askForFiles({ multiple: true }), editor.session.pet?.visit];
  if (files.length === 0) return;
  await editor.tasks.run(msg('task.importing'), msg('notice.importFailed'), async (tools) => {
    const arrival = await (await import('../../model/verbs/receiveDrop')).readInStudio(editor, files, tools);
    const file = baseName(files[0].path);
    if (arrival.kind !== 'pet') throw new Problem(msg('outfit.notSheet', { file }));
    if (editor.session.pet?.visit !== visit) throw new Problem(msg('import.petLeft', { file }));
    const sheet = inOutfit(OWN_LOOK)(arrival.project);
    editor.commit(msg('outfit.fromSheet'), addDrawnOutfit(sheet.details.displayName, sheet));
    if (sheet.extras ?? sheet.outfits ?? sheet.style ?? sheet.layers)
      editor.notices.show({
        kind: 'report',
        title: msg('outfit.sheetAlone', { file }),
        lines: [],
        isAboutPet: true,
      });
    editor.view.showStylePart('outfits');
  });
}

const hasArt = ({ project }: Editor): boolean => project.cells.some(Boolean);
const hasOutfits = ({ project }: Editor): boolean => !!project.outfits;
const isDressed = ({ project }: Editor): boolean => wornOf(project) !== OWN_LOOK;

export const outfitCommands = {
  show: {
    label: 'style.outfits',
    icon: Shirt,
    isEnabled: hasArt,
    run: ({ view }) => view.showStylePart('outfits'),
  },
  add: { label: 'outfit.add', icon: Plus, isEnabled: hasArt, run: copying('outfit.add', () => OWN_LOOK) },
  copy: { label: 'outfit.copy', icon: Copy, isEnabled: isDressed, run: copying('outfit.copy', wornOf) },
  fromSheet: { label: 'outfit.fromSheet', icon: ImagePlus, isEnabled: hasArt, run: addFromSheet },
  remove: {
    label: 'outfit.remove',
    icon: Trash2,
    isEnabled: isDressed,
    run: (editor) => editor.commit(msg('outfit.remove'), removeOutfits([wornOf(editor.project)])),
  },
  sideBySide: {
    label: 'outfit.sideBySide',
    icon: Columns3,
    isEnabled: hasOutfits,
    run: ({ view }) => view.openDialog('sideBySide'),
  },
  schedule: {
    label: 'schedule.open',
    icon: CalendarClock,
    isEnabled: hasOutfits,
    run: ({ view }) => view.openDialog('schedule'),
  },
} satisfies Record<string, Command>;
