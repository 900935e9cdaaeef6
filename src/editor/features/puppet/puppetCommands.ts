import { Blend, RefreshCw, Sparkles } from 'lucide-react';
import { animate, usualMoves } from '../../../arrange/animate';
import { notesOnMadeUp } from '../../../arrange/keepWhole';
import { msg } from '../../../messages';
import { behindTheirDrawing, puppetCellOf } from '../../../motion/puppet/openCells';
import type { Command, Editor } from '../../model/editor';
import { makeUpWith } from '../../model/verbs/makeUpWith';
import { keyFramesOf, makeFramesBetween } from '../../model/verbs/posing';

export const puppetCommands = {
  animate: { label: 'command.animate', icon: Sparkles, run: ({ view }) => view.openDialog('animate') },
  between: {
    label: 'pose.between',
    icon: Blend,
    isEnabled: (editor) => !!keyFramesOf(editor),
    run: (editor) => {
      const keys = keyFramesOf(editor);
      return keys && makeFramesBetween(editor, keys);
    },
  },
  follow: {
    label: 'animate.follow',
    icon: RefreshCw,
    isEnabled: ({ project }) => behindTheirDrawing(project).length > 0,
    run: (editor) =>
      makeUpWith(editor, async (project, tools) => {
        const made = await animate(project, usualMoves(project, behindTheirDrawing(project)), tools);
        return { ...made, notes: notesOnMadeUp(made) };
      }),
  },
} satisfies Record<string, Command>;

/** Offers to bring the made-up rows up to date whenever their drawing is retouched, and takes the offer back once it is moot. */
export function offerToFollow(editor: Editor): void {
  const title = msg('animate.behind');
  editor.session.onEdited((project, before) => {
    const [cell, isOffered] = [
      puppetCellOf(project) ?? -1,
      editor.notices.state.notice?.kind === 'report' && editor.notices.state.notice.title === title,
    ];
    if (project.cells[cell]?.art.touches === before.cells[cell]?.art.touches && !isOffered) return;
    const offers = [{ label: msg('animate.follow'), run: () => editor.dispatch('animate.follow') }];
    const isBehind = behindTheirDrawing(project).length > 0;
    if (isBehind !== isOffered)
      editor.notices.show(isBehind ? { kind: 'report', title, lines: [], offers, isAboutPet: true } : null);
  });
}
