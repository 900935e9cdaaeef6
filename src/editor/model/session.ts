import { isEqual, noop } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { stringify } from 'safe-stable-stringify';
import { createStore } from 'zustand/vanilla';
import { followName, setDetails, setName } from '../../atlas/edits/details';
import { withHeldCellsFollowing } from '../../atlas/edits/layOrder';
import { withMirrorFollowing } from '../../atlas/edits/mirror';
import { proposeId, toPortableId } from '../../atlas/portableId';
import { BLANK_PROJECT, inOrder, type Edit, type Project, type SourceId } from '../../atlas/project';
import { blobsOf, dropUnusedTakes } from '../../atlas/takes';
import { present } from '../../helpers/lists';
import { perObject } from '../../helpers/perObject';
import type { OnProgress } from '../../import/context';
import { msg, t, type Message } from '../../messages';
import { randomKey } from '../storage/database';
import type { PetRepository } from '../storage/repository';
import { mapStates, record, startHistory, statesIn, stepBack, stepForward, type History } from './history';

/** Pets that were open lately keep their undo, and with it their sources in memory. */
const MOST_KEPT_HISTORIES = 3;

const blobsOfOnce = perObject(blobsOf);

/** A pet gains these figures only as it is stored. */
const drawingsOf = (project: Project): string | undefined =>
  stringify(project, (key, value) => (key === 'posed' || key === 'uncut' ? undefined : value));

export interface OpenPet {
  /** Its place in storage. Unlike the manifest's id, the artist never sees or changes it. */
  readonly key: string;
  /** Differs each time that a pet is opened, and stays while it is edited. */
  readonly visit: number;
  readonly history: History<Project>;
}

/** The pet that one tab has open. Each pet has its own undo, and every change goes to the repository. */
export class Session {
  readonly store = createStore<{ readonly pet: OpenPet | null }>(() => ({ pet: null }));
  private readonly histories = new LRUCache<string, History<Project>>({ max: MOST_KEPT_HISTORIES });
  private readonly inTurn = pLimit(1);
  private visits = 0;
  private editsAwaited = 0;
  private opening: { readonly key: string; done?: Promise<void> } | null = null;

  /** `beforeLeaving` may still edit the pet that is about to be left. */
  constructor(
    private readonly repository: PetRepository,
    private readonly beforeLeaving: () => void = noop,
  ) {
    repository.onPurged(
      (key) => this.pet?.key === key && repository.holdUnsaved(key, this.pet.history.present),
    );
    repository.onClash((key, copyKey) => {
      const [{ pet }, history] = [this, this.histories.get(key)];
      this.histories.delete(key);
      if (history) this.histories.set(copyKey, history);
      if (pet?.key === key) this.store.setState({ pet: { ...pet, key: copyKey } });
    });
  }

  get pet(): OpenPet | null {
    return this.store.getState().pet;
  }

  get project(): Project {
    return this.pet?.history.present ?? BLANK_PROJECT;
  }

  /** Calls `listener` when a pet is opened or left. */
  onSwitched(listener: () => void): void {
    this.store.subscribe(({ pet }, { pet: before }) => pet?.visit !== before?.visit && listener());
  }

  /** Calls `listener` when the open pet is edited, by undo too. */
  onEdited(listener: (project: Project, before: Project) => void): void {
    this.store.subscribe(({ pet }, { pet: before }) => {
      if (pet && pet.visit === before?.visit && pet.history.present !== before.history.present)
        listener(pet.history.present, before.history.present);
    });
  }

  /** The sources of every project that this tab can still come back to. */
  get neededBlobs(): SourceId[] {
    const histories = present([this.pet?.history, ...this.histories.values()]);
    const projects = [...histories.flatMap(statesIn), ...this.repository.unsaved];
    return projects.flatMap((project) => [...blobsOfOnce(project)]);
  }

  /** Those of the open pet, undo included. */
  get openBlobs(): SourceId[] {
    return (this.pet ? statesIn(this.pet.history) : []).flatMap((project) => [...blobsOfOnce(project)]);
  }

  /** Applies an edit as one undo step. An edit that changes nothing leaves no step. */
  commit = (label: Message, edit: Edit, mergeKey?: string): void =>
    this.change((history) => {
      const project = dropUnusedTakes(withMirrorFollowing(withHeldCellsFollowing(edit))(history.present));
      return isEqual(project, history.present) ? history : record(history, project, label, mergeKey);
    });

  /** Commits an edit that takes time to work out, after those before it, and again if the pet changes meanwhile. Null if it is left first. */
  commitWorkedOut = <Worked extends { readonly project: Project }>(
    label: Message,
    work: (project: Project) => Promise<Worked>,
  ): Promise<Worked | null> => {
    const visit = this.pet?.visit;
    this.editsAwaited++;
    return this.inTurn(async () => {
      while (this.pet && this.pet.visit === visit) {
        const before = this.pet.history.present;
        const worked = await work(before);
        if (this.pet?.visit !== visit || this.pet.history.present !== before) continue;
        this.commit(label, () => worked.project);
        return worked;
      }
      return null;
    }).finally(() => this.editsAwaited--);
  };

  get isWorkingOut(): boolean {
    return this.editsAwaited > 0;
  }

  /** Settles once every edit that has been asked for so far is in the pet. */
  editsDone = (): Promise<void> => this.inTurn(noop);

  /** Finishes the last step with what took time to work out from it. It is taken as it is, mirrored run and all, unless the pet has moved on. */
  amend = (before: Project, after: Project): void =>
    this.change((history) => (history.present === before ? { ...history, present: after } : history));

  /** The same, in its turn among the edits. */
  amendWorkedOut(work: (project: Project) => Promise<Project>): Promise<void> {
    return this.inTurn(async () => {
      const [before, after] = [this.project, await work(this.project)];
      if (after !== before) this.amend(before, after);
    });
  }

  /** Records a fact that undo must not take back. */
  keepThroughUndo(edit: Edit): void {
    this.change((history) => mapStates(history, edit));
  }

  /** Ends a run of merged edits, so that the next one is a step of its own. */
  endMerge = (): void => this.change((history) => ({ ...history, mergeKey: undefined }));
  undo = (): void => this.change(stepBack);
  redo = (): void => this.change(stepForward);

  /** Opens a pet that is not stored yet. */
  start(project: Project): void {
    const [key, tidy] = [randomKey(), dropUnusedTakes(project)];
    this.show({ key, history: startHistory(tidy) });
    this.repository.save(key, tidy);
  }

  /** The pet that is open already is read again too, since another tab may have moved it on. */
  async open(key: string, onProgress?: OnProgress): Promise<void> {
    const opening: Session['opening'] = (this.opening = { key });
    const shown = this.pet?.history;
    await (opening.done = this.repository.open(
      key,
      (project) => {
        const isOpen = key === this.pet?.key;
        if (this.opening !== opening || (isOpen && this.pet?.history !== shown)) return false;
        // Undo must not reach back past what another tab has done since.
        const kept = isOpen ? shown : this.histories.get(key);
        const isSame = !!kept && drawingsOf(kept.present) === drawingsOf(project);
        if (isOpen && isSame) return true;
        this.beforeLeaving();
        if (isOpen && this.pet?.history !== shown) return false;
        this.show({ key, history: isSame ? kept : startHistory(project) });
        return true;
      },
      onProgress,
    ));
  }

  close(): void {
    this.show(null);
  }

  /** Renames the open pet at once. A made-up id follows in the same step, once it has been spelled. */
  setName = async (name: string, mergeKey?: string): Promise<void> => {
    const visit = this.pet?.visit;
    this.commit(msg('edit.details'), setName(name), mergeKey);
    const follow = followName(name, await this.inTurn(proposeId, name));
    const project = this.pet?.visit === visit && this.pet?.history.present;
    if (project && follow(project) !== project) this.amend(project, follow(project));
  };

  async rename(key: string, name: string): Promise<void> {
    const [label, edit] = [
      msg('edit.details'),
      inOrder(setName(name), followName(name, await proposeId(name))),
    ];
    if (this.opening?.key === key && key !== this.pet?.key) await this.opening.done?.catch(noop);
    if (key === this.pet?.key) return this.commit(label, edit);
    const kept = this.histories.peek(key);
    if (kept) this.histories.set(key, record(kept, edit(kept.present), label));
    await this.repository.update(key, edit);
  }

  duplicate(key: string): Promise<void> {
    return this.repository.duplicate(key, (project) => {
      const id = toPortableId(`${project.details.id}-copy`);
      const displayName = t('pets.copyName', { name: project.details.displayName });
      return { ...setDetails({ id, displayName })(project), madeUpId: id };
    });
  }

  /** With `dropsUnsaved`, changes that could not be stored are given up rather than stop it. */
  async delete(key: string, dropsUnsaved = false): Promise<void> {
    if (!dropsUnsaved || (await this.repository.dropUnsaved(key)))
      await this.repository.setDeleted(key, true);
    if (key === this.pet?.key) this.close();
    this.histories.delete(key);
  }

  private change(next: (history: History<Project>) => History<Project>): void {
    const { pet } = this;
    const history = pet && next(pet.history);
    if (!pet || !history || history === pet.history) return;
    if (history.present !== pet.history.present) this.repository.save(pet.key, history.present);
    this.store.setState({ pet: { ...pet, history } });
  }

  private show(next: Omit<OpenPet, 'visit'> | null): void {
    this.beforeLeaving();
    this.opening = null;
    if (next) this.histories.delete(next.key);
    if (this.pet && this.pet.key !== next?.key)
      this.histories.set(this.pet.key, { ...this.pet.history, mergeKey: undefined });
    this.store.setState({ pet: next && { ...next, visit: ++this.visits } });
  }
}
