// What the artist has selected and is looking at. None of it is undone or saved.
import { uniq } from 'es-toolkit';
import { create } from 'zustand';
import { standardCells } from '../../atlas/actions';
import { cellsBetween, isCellOf, rowOf, ROWS } from '../../atlas/grid';
import { stepsOfRow } from '../../atlas/timing';
import { prefersStillness } from '../../browser/playback';
import { currentProject, onPetEdited, onPetSwitched } from './document';
import { setFolded } from './screen';

export type SideTab = 'inspector' | 'checks' | 'notes';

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
  | 'behaviour';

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
}

const FRESH = {
  row: 0,
  cells: [],
  steps: [],
  trayItems: [],
  layer: null,
  correctsLayer: false,
  shownFinding: null,
  showsPrompt: false,
  redoesBase: false,
};

export const useView = create<View>(() => ({
  ...FRESH,
  isPlaying: true,
  showsOnionSkin: true,
  tab: 'inspector',
  repairs: [],
  dialog: null,
}));

/** The position in the frame list that the preview shows. Apart from the view, since it changes all the time. */
export const usePlayhead = create<number>(() => 0);

export const openDialog = (dialog: View['dialog']): void => useView.setState({ dialog, cutsOf: undefined });
export const openCuts = (cutsOf?: string): void => useView.setState({ dialog: 'cuts', cutsOf });
export const openRepair = (repairs: readonly string[]): void =>
  useView.setState({ dialog: 'repair', repairs });
export const closeDialog = (): void => openDialog(null);

/** Every change of selection ends here, so that the sheet, the timeline and the preview never disagree. */
function select(row: number, cells: readonly number[], steps = stepsShowing(row, cells)): void {
  const isOtherRow = row !== useView.getState().row;
  if (isOtherRow) usePlayhead.setState(0);
  useView.setState({ row, cells, steps, ...(isOtherRow && { redoesBase: false }) });
}

/** One frame is one step, however often it plays. */
function stepsShowing(row: number, cells: readonly number[]): readonly number[] {
  const steps = stepsOfRow(row, currentProject().tracks).flatMap(({ cell }, at) =>
    cells.includes(cell) ? [at] : [],
  );
  return cells.length === 1 ? steps.slice(0, 1) : steps;
}

/** A selection that lies elsewhere becomes that row. */
export function showRow(row: number): void {
  const { row: shown, cells } = useView.getState();
  const isElsewhere = cells.length > 0 && !cells.some((cell) => rowOf(cell) === row);
  if (row !== shown) select(row, isElsewhere ? standardCells(row) : cells);
}

/** The preview follows the last of `cells`, unless it already shows one of their rows. */
export function selectCells(cells: readonly number[]): void {
  const [{ row }, last] = [useView.getState(), cells.at(-1)];
  select(last === undefined || cells.some((cell) => rowOf(cell) === row) ? row : rowOf(last), cells);
}

/** By their positions in the frame list, which may play cells of other rows. */
export function selectSteps(positions: readonly number[]): void {
  const [{ row }, { layout, tracks }] = [useView.getState(), currentProject()];
  const cells = positions.map((position) => stepsOfRow(row, tracks)[position]?.cell);
  select(row, uniq(cells.filter((cell) => isCellOf(layout, cell))), positions);
}

export const selectedFrames = (): number[] =>
  useView.getState().cells.filter((cell) => currentProject().cells[cell]);

export function showTab(tab: SideTab): void {
  useView.setState({ tab });
  setFolded('side', false);
}

/** Selects for the artist, who is then shown what they chose. No cells is the whole pet. */
export function inspect(cells: readonly number[]): void {
  selectCells(cells);
  useView.setState({ tab: 'inspector', layer: null });
}

export function inspectLayer(layer: number, cell: number): void {
  const correctsLayer =
    currentProject().cells[cell]?.pins?.[layer]?.is === 'unsure' ||
    (useView.getState().layer === layer && useView.getState().correctsLayer);
  selectCells([cell]);
  useView.setState({ tab: 'inspector', layer, correctsLayer });
}

export const inspectRow = (row: number): void => inspect(standardCells(row));

/** A click on a cell: Shift selects the block of cells up to it, and Ctrl or Cmd adds or removes it. */
export function pickCell(cell: number, { shift, mod }: { shift: boolean; mod: boolean }): void {
  const { cells } = useView.getState();
  if (mod) inspect(cells.includes(cell) ? cells.filter((other) => other !== cell) : [...cells, cell]);
  else inspect(shift && cells.length > 0 ? uniq([cells[0], ...cellsBetween(cells[0], cell)]) : [cell]);
}

// A selection must not outlive what it points at.
onPetSwitched(() =>
  useView.setState(({ dialog }) => ({
    ...FRESH,
    isPlaying: !prefersStillness(),
    dialog: dialog === 'myPets' ? dialog : null,
  })),
);
onPetEdited(({ layout, tray, tracks, kit, layers }, before) => {
  if (!layers?.some(({ id }) => id === useView.getState().layer)) useView.setState({ layer: null });
  if (kit?.base !== before.kit?.base) useView.setState({ redoesBase: false });
  if (tray !== before.tray) useView.setState({ trayItems: [] });
  const { row, cells } = useView.getState();
  // A change of speed leaves every step where it was.
  const [order, orderBefore] = [tracks, before.tracks].map((each) =>
    stepsOfRow(row, each)
      .map(({ cell }) => cell)
      .join(),
  );
  if (layout === before.layout && order === orderBefore) return;
  select(
    row < ROWS[layout] ? row : 0,
    cells.filter((cell) => isCellOf(layout, cell)),
  );
});
