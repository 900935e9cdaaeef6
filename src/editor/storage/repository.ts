import { difference, noop } from 'es-toolkit';
import { createStore } from 'zustand/vanilla';
import type { Edit, Project, SourceId } from '../../atlas/project';
import type { Blobs, Migrate, ProjectWithBlobs, SourceStore } from '../../atlas/sourceStore';
import { blobsOf } from '../../atlas/takes';
import type { OnProgress } from '../../import/context';
import { explain, msg, Problem, type Message } from '../../messages';
import type { Pixels } from '../../pixels/pixels';
import { Connection } from './connection';
import { randomKey, type StoredPet } from './database';
import type { Holds } from './holds';

export const DAYS_KEPT = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

export type PetSummary = Omit<StoredPet, 'project' | 'revision'> & { readonly isUnsaved?: boolean };

export class PetGone extends Problem {
  constructor() {
    super(msg('storage.gone'));
  }
}

interface Loaded extends ProjectWithBlobs {
  readonly revision?: StoredPet['revision'];
  /** Why a pet that had to be migrated is still stored as it was. */
  readonly failure?: Problem;
}

type SaveState =
  { readonly status: 'saved' | 'saving' } | { readonly status: 'failed'; readonly cause: Message };

export interface RepositoryOptions {
  readonly databaseName: string;
  readonly holds: Holds;
  /** Carries the key of each pet that a tab deletes for good to the other tabs. */
  readonly purges: Pick<BroadcastChannel, 'postMessage' | 'onmessage'>;
  readonly sources: SourceStore;
  readonly migrate: Migrate;
  /** Turns what is only drawn into what is stored. */
  readonly withFiguresStored: (project: Project) => Promise<Project>;
  readonly thumbnailOf: (project: Project) => Promise<Pixels | undefined>;
}

/** The pets in this browser. All that is asked of one pet happens in the order that it was asked. */
export class PetRepository {
  readonly saveState = createStore<SaveState>(() => ({ status: 'saved' }));
  readonly connection: Connection;
  /** The latest state of each pet that storage does not have yet. */
  private readonly waiting = new Map<string, Project>();
  private readonly failures = new Map<string, Message>();
  private readonly queues = new Map<string, Promise<unknown>>();
  /** The revision that this tab's edits of each pet follow on from. */
  private readonly revisions = new Map<string, StoredPet['revision']>();
  private readonly clashListeners: ((key: string, copyKey: string) => void)[] = [];

  constructor(private readonly options: RepositoryOptions) {
    this.connection = new Connection(options.databaseName);
  }

  get unsaved(): Project[] {
    return [...this.waiting.values()];
  }

  /** Another tab had saved the pet meanwhile, so this tab's version was stored as a copy. */
  onClash(listener: (key: string, copyKey: string) => void): void {
    this.clashListeners.push(listener);
  }

  /** Another tab has deleted the pet for good. */
  onPurged(listener: (key: string) => void): void {
    this.options.purges.onmessage = ({ data }) => listener(String(data));
  }

  /** For a pet that is now nowhere but here. It is stored again once it is edited, or by `retry`. */
  holdUnsaved(key: string, project: Project): void {
    if (this.waiting.has(key)) return;
    this.waiting.set(key, project);
    this.failures.set(key, msg('storage.purged'));
    this.publish();
  }

  /** Newest first, with the bin. A pet that could not be stored is listed too, so that it can be gone back to. */
  async list(): Promise<PetSummary[]> {
    await this.whenIdle();
    const stored = await this.connection
      .use((database) => database.getAll('pets'))
      .catch((error: Problem) => (this.waiting.size > 0 ? [] : Promise.reject(error)));
    const pets = new Map<string, PetSummary>(stored.map(({ project, revision, ...pet }) => [pet.key, pet]));
    for (const [key, { details }] of this.waiting)
      pets.set(key, {
        savedAt: Date.now(),
        ...pets.get(key),
        key,
        name: details.displayName,
        isUnsaved: true,
      });
    return [...pets.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** A pet and its sources, without taking it up for editing. */
  read(key: string): Promise<ProjectWithBlobs> {
    return this.inTurn(key, () => this.load(key));
  }

  /** Offers the pet to `accept`. If that takes it, later saves follow on from what it was given. */
  open(key: string, accept: (project: Project) => boolean, onProgress?: OnProgress): Promise<void> {
    return this.inTurn(key, async () => {
      const { project, blobs, revision } = await this.load(key, onProgress);
      this.options.sources.add(blobs);
      if (!accept(project)) return;
      if (revision !== undefined) this.revisions.set(key, revision);
      this.hold();
    });
  }

  /** Never fails: `saveState` says how it went. */
  save(key: string, project: Project): void {
    this.hold();
    this.waiting.set(key, project);
    this.failures.delete(key);
    this.publish();
    void this.inTurn(key, () => this.flush(key));
  }

  retry(): void {
    for (const [key, project] of this.waiting) this.save(key, project);
  }

  /** Edits the pet as it is stored at that moment, whichever tab saved it last. */
  update(key: string, edit: Edit): Promise<void> {
    return this.inTurn(key, async () => {
      const waiting = this.waiting.get(key);
      if (waiting) return this.save(key, edit(waiting));
      const { failure } = await this.load(key);
      if (failure) throw failure;
      const { parseProject } = await schema();
      await this.change(key, (stored) => ({
        ...stored,
        ...fieldsFor(edit(parseProject(stored.project)), stored),
      }));
    });
  }

  duplicate(key: string, edit: Edit): Promise<void> {
    return this.inTurn(key, async () => {
      const { project, blobs } = await this.load(key);
      this.options.sources.add(blobs);
      this.save(randomKey(), edit(project));
    });
  }

  /** A deleted pet is only marked, so that it can be brought back. */
  setDeleted(key: string, isDeleted: boolean): Promise<void> {
    return this.inTurn(key, async () => {
      const cause = this.failures.get(key);
      if (cause) throw new Problem(cause);
      await this.change(key, (stored) => ({ ...stored, deletedAt: isDeleted ? Date.now() : undefined }));
    });
  }

  /** Gives up the changes that could not be stored. Says whether the pet is in storage at all. */
  dropUnsaved(key: string): Promise<boolean> {
    return this.inTurn(key, async () => {
      this.waiting.delete(key);
      this.failures.delete(key);
      this.publish();
      return (
        this.revisions.has(key) && !!(await this.connection.use((database) => database.getKey('pets', key)))
      );
    });
  }

  /** Removes those pets from the bin for good. By default, the ones that have had their time there. */
  async purge(
    isGone = ({ deletedAt = 0 }: PetSummary): boolean => deletedAt < Date.now() - DAYS_KEPT * DAY_MS,
  ): Promise<void> {
    await this.whenIdle();
    const purged = await this.connection.write(['pets'], async ({ store }) => {
      const gone = (await store.getAll()).filter((pet) => pet.deletedAt !== undefined && isGone(pet));
      await Promise.all(gone.map(({ key }) => store.delete(key)));
      return gone;
    });
    for (const { key } of purged) this.options.purges.postMessage(key);
  }

  /** Deletes the sources that no pet, in the bin or out of it, and no open tab holds. */
  async deleteUnusedSources(): Promise<void> {
    this.hold();
    const held = await this.options.holds.ofAllTabs();
    await this.connection.write(['pets', 'sources'], async (transaction) => {
      const [pets, sources] = [
        await transaction.objectStore('pets').getAll(),
        transaction.objectStore('sources'),
      ];
      const used = [
        ...held,
        ...this.options.sources.ids,
        ...pets.flatMap(({ project }) => Object.keys(project.sources)),
      ];
      await Promise.all(difference(await sources.getAllKeys(), used).map((id) => sources.delete(id)));
    });
  }

  /** Settles once nothing is under way. */
  async whenIdle(): Promise<void> {
    while (this.queues.size > 0) await Promise.all(this.queues.values());
  }

  private inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.queues.get(key) ?? Promise.resolve()).then(work);
    const turn: Promise<unknown> = result
      .catch(noop)
      .then(() => this.queues.get(key) === turn && this.queues.delete(key));
    this.queues.set(key, turn);
    return result;
  }

  private hold(): void {
    this.options.holds.set(this.options.sources.ids);
  }

  private async load(key: string, onProgress?: OnProgress): Promise<Loaded> {
    const waiting = this.waiting.get(key);
    if (waiting) {
      const blobs = [...blobsOf(waiting)].map(
        async (id) => [id, await this.options.sources.blob(id)] as const,
      );
      return { project: waiting, blobs: new Map(await Promise.all(blobs)) };
    }
    const [{ needsMigrating, parseProject }, { stored, blobs }] = await Promise.all([
      schema(),
      this.fetch(key),
    ]);
    const { project, revision } = stored;
    if (!needsMigrating(project)) return { project: parseProject(project), blobs, revision };
    const migrated = await this.options.migrate(project, blobs, onProgress);
    const failure = await this.storeMigrated(stored, migrated).then(
      () => undefined,
      (error: Problem) => error,
    );
    return { ...migrated, revision, failure };
  }

  private fetch(key: string): Promise<{ stored: StoredPet; blobs: Blobs }> {
    return this.connection.use(async (database) => {
      const transaction = database.transaction(['pets', 'sources']);
      const stored = await transaction.objectStore('pets').get(key);
      if (!stored) throw new PetGone();
      const ids = Object.keys(stored.project.sources);
      const files = await Promise.all(ids.map((id) => transaction.objectStore('sources').get(id)));
      return {
        stored,
        blobs: new Map(ids.flatMap((id, at) => (files[at] ? [[id, new Blob([files[at]])] as const] : []))),
      };
    });
  }

  /** It keeps its revision, since nothing in it has changed that another tab could clash with. */
  private async storeMigrated(before: StoredPet, { project, blobs }: ProjectWithBlobs): Promise<void> {
    const needed = blobsOf(project);
    if ([...needed].some((id) => !blobs.has(id))) throw new Problem(msg('project.sourceMissing'));
    const files = await Promise.all(
      [...blobs]
        .filter(([id]) => needed.has(id))
        .map(async ([id, blob]) => [id, await blob.arrayBuffer()] as const),
    );
    await this.connection.write(['pets', 'sources'], async (transaction) => {
      const [pets, sources] = [transaction.objectStore('pets'), transaction.objectStore('sources')];
      const [now, storedIds] = [await pets.get(before.key), new Set(await sources.getAllKeys())];
      if (now?.revision !== before.revision) return;
      for (const [id, file] of files) if (!storedIds.has(id)) await sources.put(file, id);
      await pets.put({ ...now, project: fieldsFor(project, now).project });
    });
  }

  private change(key: string, changed: (stored: StoredPet) => StoredPet): Promise<void> {
    return this.connection.write(['pets'], async ({ store }) => {
      const stored = await store.get(key);
      if (!stored) throw new PetGone();
      await store.put(changed(stored));
    });
  }

  private async flush(key: string): Promise<void> {
    const project = this.waiting.get(key);
    if (!project) return;
    try {
      const saved = await this.store(key, project);
      const latest = this.waiting.get(key);
      this.revisions.set(saved.key, saved.revision);
      this.failures.delete(key);
      if (latest === project || saved.key !== key) this.waiting.delete(key);
      if (saved.key !== key) {
        if (latest && latest !== project) this.save(saved.key, latest);
        for (const listener of this.clashListeners) listener(key, saved.key);
      }
    } catch (error) {
      this.failures.set(key, explain(error));
    }
    this.publish();
  }

  /** The pet and its sources go in one transaction, which cannot wait for a file to be read. So it says which it lacks. */
  private async store(key: string, edited: Project): Promise<StoredPet> {
    const project = await this.options.withFiguresStored(edited);
    const thumbnail = await this.options.thumbnailOf(project);
    const files = new Map<SourceId, ArrayBuffer>();
    for (;;) {
      const outcome = await this.connection.write(['pets', 'sources'], async (transaction) => {
        const [pets, sources] = [transaction.objectStore('pets'), transaction.objectStore('sources')];
        const storedIds = new Set(await sources.getAllKeys());
        // One that is in neither place was lost before this tab opened the pet, and must not stop the rest being saved.
        const missing = [...blobsOf(project)].filter(
          (id) => !storedIds.has(id) && this.options.sources.has(id),
        );
        if (missing.some((id) => !files.has(id))) return missing;
        const before = await pets.get(key);
        const isClash = !!before && before.revision !== this.revisions.get(key);
        const pet = {
          key,
          thumbnail,
          ...fieldsFor(project, before),
          ...(isClash && { key: randomKey(), isClashCopy: true }),
        };
        await Promise.all([
          ...missing.map((id) => sources.put(files.get(id) as ArrayBuffer, id)),
          pets.put(pet),
        ]);
        return pet;
      });
      if (!Array.isArray(outcome)) return outcome;
      const read = async (id: SourceId): Promise<unknown> =>
        files.set(id, (await this.options.sources.bytes(id)).buffer);
      await Promise.all(outcome.map(read));
    }
  }

  private publish(): void {
    const [cause] = this.failures.values();
    this.saveState.setState(
      cause ? { status: 'failed', cause } : { status: this.waiting.size > 0 ? 'saving' : 'saved' },
      true,
    );
  }
}

/** The schema is large, and the first screen does without it. */
const schema = () => import('../../atlas/storedProject');

function fieldsFor(project: Project, before: StoredPet | undefined): Omit<StoredPet, 'key' | 'thumbnail'> {
  const name = project.details.displayName;
  const isClashCopy = before?.isClashCopy && before.name === name;
  const sources = Object.fromEntries([...blobsOf(project)].map((id) => [id, true]));
  return { project: { ...project, sources }, name, revision: randomKey(), savedAt: Date.now(), isClashCopy };
}
