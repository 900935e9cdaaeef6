// What the artist has selected and is looking at. None of it is undone or saved.
import { difference, isEqual, uniq, without } from 'es-toolkit';
import { boardOf, cellsBetween } from '../../atlas/board';
import { wholeRowOf } from '../../atlas/edits/rows';
import { rowOf } from '../../atlas/grid';
import type { Project } from '../../atlas/project';
import type { ReviewNote } from '../../atlas/projectSchema';
import { cellsOfRow, hasCell, rowsOf } from '../../atlas/rows';
import { stepsOfRow } from '../../atlas/timing';
import type { ScreenStore } from './screen';
import type { Session } from './session';
import { Store } from './store';

export type SideTab = 'inspector' | 'checks' | 'notes';

export type StylePart = 'outfits' | 'colour' | 'finish' | 'wear';

export type DialogName =
  | 'keys'
  | 'errors'
  | 'share'
  | 'shareAgain'
  | 'address'
  | 'cuts'
  | 'loop'
  | 'animate'
  | 'rig'
  | 'stage'
  | 'publish'
  | 'notes'
  | 'repair'
  | 'looks'
  | 'myPets'
  | 'palette'
  | 'sendRow'
  | 'takes'
  | 'idea'
  | 'draw'
  | 'repeat'
  | 'behaviour'
  | 'region'
  | 'mask'
  | 'sideBySide'
  | 'schedule';

interface View {
  /** The row that the timeline and the preview show. */
  readonly row: number;
  readonly cells: readonly number[];
  /** Positions in the row's frame list. */
  readonly steps: readonly number[];
  /** Positions in the tray. */
  readonly trayItems: readonly number[];
  /** The worn layer that is selected. The last of `cells` is then the frame that it is handled in. */
  readonly layer: number | null;
  /** Handling that layer corrects this frame, rather than placing it in all. */
  readonly correctsLayer: boolean;
  readonly isPlaying: boolean;
  /** The preview plays as hosts do that ignore the timeline's timing. */
  readonly previewsFixedRows: boolean;
  /** The middle shows all the actions, in place of the sheet or its opened frame. */
  readonly showsAllActions: boolean;
  /** The rows that work under way will fill. */
  readonly awaitedRows: readonly number[];
  readonly showsOnionSkin: boolean;
  readonly tab: SideTab;
  /** A row's prompt has been asked for. A pet with a kit always shows it. */
  readonly showsPrompt: boolean;
  /** Idle's row shows the base's job in place of its own. */
  readonly redoesBase: boolean;
  /** The key of the finding that is open. */
  readonly shownFinding: string | null;
  readonly dialog: DialogName | null;
  /** The key of the picture that the cuts open on, if that is not the selected frame's. */
  readonly cutsOf?: string;
  /** The rules that Repair opens on, named as for `--apply`. */
  readonly repairs: readonly string[];
  /** The parts of the style that are unfolded. They stay so from one selection to the next. */
  readonly openParts: readonly StylePart[];
  /** The one to bring into sight. */
  readonly wantedPart?: StylePart;
  readonly shownNote: ReviewNote | null;
  /** A retouch is to be repeated in its own row alone. */
  readonly repeatsInRow?: boolean;
  /** The recoloured part that its dialog is about. */
  readonly region?: number;
}

const FRESH = {
  row: 0,
  cells: [],
  steps: [],
  trayItems: [],
  layer: null,
  correctsLayer: false,
  shownFinding: null,
  shownNote: null,
  showsPrompt: false,
  redoesBase: false,
  awaitedRows: [],
};

export class ViewStore extends Store<View> {
  /** The position in the frame list that the preview shows. Apart from the rest, since it changes all the time. */
  readonly playhead = new Store(0);

  constructor(
    private readonly session: Session,
    private readonly screen: ScreenStore,
    prefersStillness: () => boolean,
  ) {
    super({
      ...FRESH,
      isPlaying: true,
      previewsFixedRows: false,
      showsAllActions: false,
      showsOnionSkin: true,
      tab: 'inspector',
      repairs: [],
      openParts: [],
      dialog: null,
    });
    session.onSwitched(() =>
      this.set(({ dialog }) => ({
        ...FRESH,
        isPlaying: !prefersStillness(),
        dialog: dialog === 'myPets' ? dialog : null,
      })),
    );
    session.onEdited((project, before) => this.follow(project, before));
  }

  readonly openDialog = (dialog: View['dialog']): void => this.set({ dialog, cutsOf: undefined });
  readonly openCuts = (cutsOf?: string): void => this.set({ dialog: 'cuts', cutsOf });
  readonly openRepair = (repairs: readonly string[]): void => this.set({ dialog: 'repair', repairs });
  /** Shows, on those rows, that `work` is under way. */
  readonly awaiting = <Result>(rows: readonly number[], work: Promise<Result>): Promise<Result> => {
    this.set(({ awaitedRows }) => ({ awaitedRows: [...awaitedRows, ...rows] }));
    return work.finally(() =>
      this.set(({ awaitedRows }) => ({ awaitedRows: difference(awaitedRows, rows) })),
    );
  };

  readonly closeDialog = (): void => this.openDialog(null);

  /** Every change of selection ends here, so that the sheet, the timeline and the preview never disagree. */
  private select(row: number, cells: readonly number[], steps = this.stepsShowing(row, cells)): void {
    const isOtherRow = row !== this.state.row;
    if (isOtherRow) this.playhead.set(0);
    this.set({ row, cells, steps, ...(isOtherRow && { redoesBase: false }) });
  }

  /** One frame is one step, however often it plays. */
  private stepsShowing(row: number, cells: readonly number[]): readonly number[] {
    const steps = stepsOfRow(this.session.project, row).flatMap(({ cell }, at) =>
      cells.includes(cell) ? [at] : [],
    );
    return cells.length === 1 ? steps.slice(0, 1) : steps;
  }

  /** A selection that lies elsewhere becomes that row. */
  readonly showRow = (row: number): void => {
    const { row: shown, cells } = this.state;
    const isElsewhere = cells.length > 0 && !cells.some((cell) => rowOf(cell) === row);
    if (row !== shown) this.select(row, isElsewhere ? cellsOfRow(this.session.project, row) : cells);
  };

  /** The preview follows the last of `cells`, unless it already shows one of their rows. */
  readonly selectCells = (cells: readonly number[]): void => {
    const [{ row }, last] = [this.state, cells.at(-1)];
    this.select(last === undefined || cells.some((cell) => rowOf(cell) === row) ? row : rowOf(last), cells);
  };

  /** By their positions in the frame list, which may play cells of other rows. */
  readonly selectSteps = (positions: readonly number[]): void => {
    const [{ row }, { project }] = [this.state, this.session];
    const cells = positions.map((position) => stepsOfRow(project, row)[position]?.cell);
    this.select(row, uniq(cells.filter((cell) => hasCell(project, cell))), positions);
  };

  /** The selected cells that have a frame. */
  get frames(): number[] {
    return this.state.cells.filter((cell) => this.session.project.cells[cell]);
  }

  readonly showTab = (tab: SideTab): void => {
    this.set({ tab });
    this.screen.setFolded('side', false);
  };

  /** Selects for the artist, who is then shown what they chose. No cells is the whole pet. */
  readonly inspect = (cells: readonly number[]): void => {
    this.selectCells(cells);
    this.set({ tab: 'inspector', layer: null });
  };

  readonly inspectLayer = (layer: number, cell: number): void => {
    const correctsLayer =
      this.session.project.cells[cell]?.pins?.[layer]?.is === 'unsure' ||
      (this.state.layer === layer && this.state.correctsLayer);
    this.selectCells([cell]);
    this.set({ tab: 'inspector', layer, correctsLayer });
  };

  readonly inspectRow = (row: number): void => this.inspect(cellsOfRow(this.session.project, row));

  /** A click on a cell: Shift selects the block of cells up to it, and Ctrl or Cmd adds or removes it. */
  readonly pickCell = (cell: number | null, { shift, mod }: { shift: boolean; mod: boolean }): void => {
    const { cells } = this.state;
    if (cell === null) this.inspect([]);
    else if (mod)
      this.inspect(cells.includes(cell) ? cells.filter((other) => other !== cell) : [...cells, cell]);
    else
      this.inspect(
        shift && cells.length > 0
          ? uniq([cells[0], ...cellsBetween(boardOf(this.session.project), cells[0], cell)])
          : [cell],
      );
  };

  readonly setPartOpen = (part: StylePart, isOpen: boolean): void =>
    this.set(({ openParts }) => ({
      openParts: isOpen ? uniq([...openParts, part]) : without(openParts, part),
      wantedPart: isOpen ? part : undefined,
    }));

  readonly showStylePart = (part: StylePart): void => {
    this.inspect(part === 'outfits' ? [] : this.frames);
    this.showTab('inspector');
    this.setPartOpen(part, true);
  };

  /** A selection must not outlive what it points at. */
  private follow(project: Project, before: Project): void {
    const { tray, kit, layers } = project;
    if (!layers?.some(({ id }) => id === this.state.layer)) this.set({ layer: null });
    if (kit?.base !== before.kit?.base) this.set({ redoesBase: false });
    if (tray !== before.tray) this.set({ trayItems: [] });
    const { row, cells } = this.state;
    // A change of speed leaves every step where it was.
    const [order, orderBefore] = [project, before].map((each) =>
      stepsOfRow(each, row)
        .map(({ cell }) => cell)
        .join(),
    );
    if (isEqual(rowsOf(project), rowsOf(before)) && order === orderBefore) return;
    if (!rowsOf(project).includes(row))
      return this.select(
        0,
        cells.filter((cell) => hasCell(project, cell)),
      );
    // An extra action that was selected stays so as it grows or shrinks.
    this.select(
      row,
      wholeRowOf(before, cells) === row
        ? cellsOfRow(project, row)
        : cells.filter((cell) => hasCell(project, cell)),
    );
  }
}
