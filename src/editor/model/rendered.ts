// The open pet's pixels and findings, kept in step with the document.
import { chunk, difference, range } from 'es-toolkit';
import { withMirrorFollowing } from '../../atlas/edits/mirror';
import { COLUMNS } from '../../atlas/grid';
import type { Edit, Project } from '../../atlas/project';
import { bareCells, type RenderedCells } from '../../atlas/renderedCell';
import { isStyled } from '../../atlas/style/look';
import { stepsOfRow } from '../../atlas/timing';
import type { Engine } from '../../core/engine';
import type { Judged } from '../../lint/finding';
import type { NoticeStore } from './notices';
import type { Session } from './session';
import { Store } from './store';
import type { ViewStore } from './view';

interface Rendered {
  /** The project that was rendered: a draft, or a moment behind the document. */
  readonly project: Project | null;
  readonly cells: RenderedCells;
  /** Null until this pet has first been checked. */
  readonly judged: Judged | null;
}

const NOTHING: Rendered = { project: null, cells: [], judged: null };

export class Rendering extends Store<Rendered> {
  private draft: Edit | null = null;
  private rendering?: Promise<void>;
  private isStale = false;
  private checking?: {
    readonly project: Project;
    readonly stop: AbortController;
    readonly done: Promise<void>;
  };

  constructor(
    private readonly session: Session,
    private readonly engine: Engine,
    private readonly view: ViewStore,
    private readonly notices: NoticeStore,
  ) {
    super(NOTHING);
    session.onEdited(() => this.refresh());
    session.onSwitched(() => {
      this.set(NOTHING);
      this.checking?.stop.abort();
      this.checking = undefined;
      engine.compositor.forgetDrawn();
      this.refresh();
    });
  }

  /** The cells without their style or fit, which is what handles and tools work on. */
  get bare(): RenderedCells {
    return bareCells(this.state.cells);
  }

  /** Shows an edit that is still being made, without touching the document. Null ends that. */
  readonly showDraft = (edit: Edit | null): void => {
    if (edit === this.draft) return;
    this.draft = edit;
    this.refresh();
  };

  /** Settles once the pixels have caught up, and with `isChecked`, the findings too. */
  async caughtUp(isChecked = false): Promise<void> {
    await this.rendering;
    if (isChecked) await this.checking?.done;
  }

  /** One render at a time, always of the latest state, so that a slow one never builds up a queue. */
  private refresh(): void {
    const catchUp = async (): Promise<void> => {
      while (this.isStale) {
        // A gesture commits and ends its draft in one go; this waits for both.
        await Promise.resolve();
        this.isStale = false;
        await this.render().catch(this.notices.report);
      }
      this.rendering = undefined;
    };
    this.isStale = true;
    this.rendering ??= catchUp();
  }

  private async render(): Promise<void> {
    const { pet, project: saved } = this.session;
    if (!pet) return;
    const project = this.draft ? withMirrorFollowing(this.draft)(saved) : saved;
    const bare = await this.engine.compositor.renderBare(project);
    for await (const { cells, isWatched } of this.styledInTurn(project, bare)) {
      if (this.session.pet?.visit !== pet.visit) return;
      this.set({ project, cells });
      if (this.isStale && !isWatched) return;
    }
    if (project === saved && this.checking?.project !== project) this.check(project);
  }

  /** It waits for the check before it, which it stops, so that a run of edits is checked only as it ends. */
  private check(project: Project): void {
    const [before, stop] = [this.checking, new AbortController()];
    const check = async (): Promise<void> => {
      await before?.done;
      const { judged } = await import('../../core/findings');
      stop.signal.throwIfAborted();
      this.set({
        judged: await judged(
          project,
          (await import('../../hosts/targets/portable')).portable,
          this.engine.context({ signal: stop.signal }),
        ),
      });
    };
    before?.stop.abort();
    this.checking = { project, stop, done: check().catch(this.notices.report) };
  }

  /**
   * The sheet, each time that more of its style has been drawn: first the frames that the artist is looking at, then
   * the row that plays, and then the rest. `isWatched` says that the next part is being looked at too.
   */
  private async *styledInTurn(
    project: Project,
    bare: RenderedCells,
  ): AsyncGenerator<{ cells: RenderedCells; isWatched: boolean }> {
    if (!isStyled(project)) {
      yield { cells: bare, isWatched: false };
      return;
    }
    const { cells: selected, row, isPlaying } = this.view.state;
    const steps = stepsOfRow(project, row).map(({ cell }) => cell);
    const due = range(bare.length).filter((cell) => !this.engine.compositor.isStyleDrawn(project, cell));
    const inSight = due.filter(
      (cell) => cell === selected.at(-1) || cell === steps[this.view.playhead.state % steps.length],
    );
    const playing = difference(due, inSight).filter((cell) => isPlaying && steps.includes(cell));
    const parts = [inSight, playing, ...chunk(difference(due, [...inSight, ...playing]), COLUMNS)].filter(
      ({ length }) => length > 0,
    );

    const before = this.state.cells;
    const cells = await Promise.all(
      bare.map(async (art, cell) =>
        due.includes(cell)
          ? art && { ...(before[cell] ?? art), bare: art }
          : this.engine.compositor.renderCell(project, cell),
      ),
    );
    if (parts.length === 0) yield { cells, isWatched: false };
    for (const [at, part] of parts.entries()) {
      await Promise.all(
        part.map(async (cell) => (cells[cell] = await this.engine.compositor.renderCell(project, cell))),
      );
      yield { cells: [...cells], isWatched: parts[at + 1] === playing };
    }
  }
}
