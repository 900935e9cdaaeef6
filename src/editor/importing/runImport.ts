import { create } from 'zustand';
import type { Project } from '../../atlas/project';
import { MANIFEST_FILE, SHEET_FILE } from '../../hosts/packageFacts';
import type { InputFile } from '../../import/inputFile';
import { msg, Problem, type Message, type MessageKey } from '../../messages';
import { present } from '../../pixels/lists';
import { compositor } from '../engine';
import { commit, openPet, startPet } from '../state/document';
import { showNotice, type Offer } from '../state/notices';
import { runTask, type TaskTools } from '../state/task';
import { openDialog } from '../state/view';

interface PetQuestion {
  readonly labels: readonly string[];
  /** Null cancels the import. */
  readonly answer: (position: number | null) => void;
}

export const usePetQuestion = create<{ readonly question: PetQuestion | null }>(() => ({ question: null }));

export function choosePet(labels: readonly string[]): Promise<number> {
  return new Promise((resolve, reject) => {
    const answer = (position: number | null): void => {
      usePetQuestion.setState({ question: null });
      if (position === null) reject(new DOMException('No pet was chosen', 'AbortError'));
      else resolve(position);
    };
    usePetQuestion.setState({ question: { labels, answer } });
  });
}

/** Imports as one undo step. If anything fails, the open pet is as it was. `apart` never adds to it. */
export function runImport(
  getFiles: (tools: TaskTools) => Promise<readonly InputFile[]>,
  where: 'open' | 'apart' = 'open',
): Promise<void> {
  return runTask(msg('task.importing'), msg('notice.importFailed'), async (tools) => {
    const { jobs, signal, onProgress } = tools;
    const base = (): Project | null => (where === 'open' ? (openPet()?.project ?? null) : null);
    const [{ importFiles }, files] = await Promise.all([import('../../import/importFiles'), getFiles(tools)]);
    const plan = await importFiles(files, {
      jobs,
      compositor,
      onProgress,
      choosePet,
      openProject: base(),
    });
    signal.throwIfAborted();

    const { project, notes, isNewPet } = plan(base());
    if (isNewPet) startPet(msg('edit.import'), project);
    else commit(msg('edit.import'), () => project);
    const title = msg(isNewPet ? 'notice.opened' : 'notice.added', { name: project.details.displayName });
    showNotice(notes.length > 0 ? { kind: 'report', title, lines: notes, offers: offersAfter(notes) } : null);
  });
}

const ABOUT_CUTS: readonly MessageKey[] = [
  'note.steadied',
  'note.keyed',
  'note.leftOver',
  'note.scaledSheet',
];

function offersAfter(notes: readonly Message[]): Offer[] {
  return present([
    notes.some(({ key }) => ABOUT_CUTS.includes(key)) && {
      label: msg('command.cuts'),
      run: () => openDialog('cuts'),
    },
  ]);
}

export const sampleAddress = (file: string): string => `${import.meta.env.BASE_URL}sample/${file}`;

export function openSample(): Promise<void> {
  const fetchFile = async (path: string): Promise<InputFile> => {
    const response = await fetch(sampleAddress(path));
    if (!response.ok) throw new Problem(msg('file.unreadable', { file: path }));
    return { path, blob: await response.blob() };
  };
  return runImport(() => Promise.all([MANIFEST_FILE, SHEET_FILE].map(fetchFile)));
}
