// Lets go of the sources that nothing needs any more, in memory and in the database.
import { debounce, noop } from 'es-toolkit';
import type { SourceId } from '../../atlas/project';
import type { Engine } from '../../core/engine';
import type { PetRepository } from '../storage/repository';
import type { Session } from './session';
import type { Tasks } from './task';

const QUIET_MS = 2000;

export class Housekeeping {
  private readonly holders: (() => Iterable<SourceId>)[] = [];
  private mayHaveUnused = true;

  constructor(
    private readonly session: Session,
    private readonly repository: PetRepository,
    private readonly engine: Engine,
    private readonly tasks: Tasks,
  ) {}

  /** For what is outside any project, such as frames on the clipboard. */
  hold(list: () => Iterable<SourceId>): void {
    this.holders.push(list);
  }

  start(): void {
    // Nothing depends on it, so after a failure it waits for the next chance.
    const tidySoon = debounce(() => void this.tidy().catch(noop), QUIET_MS);
    for (const store of [this.session.store, this.tasks]) store.subscribe(() => tidySoon());
    tidySoon();
  }

  async deleteForGood(keys: readonly string[]): Promise<void> {
    await this.repository.purge(({ key }) => keys.includes(key));
    this.mayHaveUnused = true;
    await this.tidy();
  }

  private async tidy(): Promise<void> {
    const { session, repository, engine } = this;
    // An import holds sources that are in no project yet.
    if (this.tasks.state.task) return;
    const [count, held] = [engine.sources.ids.length, this.holders.flatMap((list) => [...list()])];
    engine.keepOnly(new Set([...session.neededBlobs, ...held]), new Set([...session.openBlobs, ...held]));
    if (!this.mayHaveUnused && engine.sources.ids.length === count) return;
    await repository.purge();
    await repository.deleteUnusedSources();
    this.mayHaveUnused = false;
  }
}
