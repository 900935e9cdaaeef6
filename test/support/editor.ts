// The studio with no page: the real model, driven by press, move, release and command.
import { delay, noop } from 'es-toolkit';
import { CELL, cellRect } from '../../src/atlas/grid';
import { assembleSheet } from '../../src/atlas/renderedCell';
import { Engine } from '../../src/core/engine';
import { Pointing, type PointerInput } from '../../src/editor/canvas/gestures/pointing';
import { NEIGHBOUR_COMMANDS, viewCommands } from '../../src/editor/canvas/viewCommands';
import { downloadCommand } from '../../src/editor/features/download/downloadCommand';
import { clipboardCommands } from '../../src/editor/features/frames/clipboardCommands';
import { frameCommands, NUDGE_COMMANDS } from '../../src/editor/features/frames/frameCommands';
import { HELD_NUDGES, heldCommands } from '../../src/editor/features/frames/heldCommands';
import { cellCommands, toolCommands } from '../../src/editor/features/retouch/toolCommands';
import { rowCommands } from '../../src/editor/features/rows/rowCommands';
import { styleCommands } from '../../src/editor/features/styling/styleCommands';
import { playCommands } from '../../src/editor/features/timeline/playCommands';
import { trackCommands } from '../../src/editor/features/timeline/trackCommands';
import { trayCommands } from '../../src/editor/features/tray/trayCommands';
import { toScreen } from '../../src/editor/model/camera';
import { Editor, type Command } from '../../src/editor/model/editor';
import { sessionCommands } from '../../src/editor/model/sessionCommands';
import { runImport } from '../../src/editor/model/verbs/runImport';
import { randomKey } from '../../src/editor/storage/database';
import type { InputFile } from '../../src/import/file';
import { localJobs } from '../../src/jobs/jobs';
import { say, type PlainKey } from '../../src/messages';
import { centreOf, shifted } from '../../src/pixels/geometry';
import type { Pixels, Point } from '../../src/pixels/pixels';
import { inputsOf } from './core';
import type { Files } from './files';
import 'fake-indexeddb/auto';

const COMMANDS = [
  HELD_NUDGES,
  heldCommands,
  NUDGE_COMMANDS,
  frameCommands,
  clipboardCommands,
  rowCommands,
  toolCommands,
  cellCommands,
  styleCommands,
  NEIGHBOUR_COMMANDS,
  viewCommands,
  playCommands,
  trackCommands,
  trayCommands,
  sessionCommands,
  [downloadCommand],
].flatMap((some): Command[] => Object.values(some));

type Keys = Partial<Pick<PointerInput, 'shift' | 'alt' | 'mod' | 'isOverTray'>>;

export class TestEditor extends Editor {
  readonly saved: Blob[];
  /** What the next file picker gives. */
  readonly picked: InputFile[];
  private readonly pointing = new Pointing(this);
  private readonly running: unknown[] = [];

  constructor() {
    const [saved, picked] = [[] as Blob[], [] as InputFile[]];
    super(new Engine(() => localJobs), {
      databaseName: randomKey(),
      holds: { set: noop, ofAllTabs: async () => [] },
      purges: { postMessage: noop, onmessage: null },
      settleField: noop,
      askForFiles: async () => picked.splice(0),
      saveFile: (_, contents) => void saved.push(new Blob([contents])),
      drawSvg: () => Promise.reject(new Error('Only a page draws SVG')),
      copyText: noop,
      prefersStillness: () => true,
      isPhone: () => false,
    });
    [this.saved, this.picked, this.commands] = [saved, picked, COMMANDS];
    this.camera.resizeViewport({ width: 800, height: 900 });
  }

  static async opening(files: Files): Promise<TestEditor> {
    const editor = new TestEditor();
    await runImport(editor, async () => inputsOf(files));
    return editor.settled();
  }

  /** Starts it, and does not wait for it. */
  start(command: Command | PlainKey): this {
    if (this.isAvailable(command)) this.running.push(this.command(command)?.run(this));
    return this;
  }

  run = (command: Command | PlainKey): Promise<this> => this.start(command).settled();

  key(keys: string): Promise<this> {
    return this.run(
      this.commands.find((each) => each.keys?.includes(keys) && this.isAvailable(each)) as Command,
    );
  }

  /** Points are in a cell, as it shows. */
  at(cell: number, point: Point = centreOf(CELL), keys: Keys = {}): PointerInput {
    const screen = toScreen(shifted(cellRect(cell), point.x, point.y), this.camera.state);
    return {
      client: screen,
      screen,
      shift: false,
      alt: false,
      mod: false,
      isOverTray: false,
      isTouch: false,
      pressure: 1,
      ...keys,
    };
  }

  press = (pointer: PointerInput): this => (this.pointing.press(pointer), this);
  move = (pointer: PointerInput): this => (this.pointing.move(pointer), this);
  release = (pointer: PointerInput): Promise<this> => (this.pointing.release(pointer), this.settled());
  escape = (): Promise<this> => (this.pointing.cancel(), this.settled());
  drag = (from: PointerInput, to: PointerInput): Promise<this> => this.press(from).move(to).release(to);
  click = (cell: number, point?: Point, keys?: Keys): Promise<this> =>
    this.press(this.at(cell, point, keys)).release(this.at(cell, point, keys));

  async openUp(cell: number): Promise<this> {
    await this.click(cell);
    this.pointing.doubleClick(this.at(cell));
    return this;
  }

  /** Once nothing is under way but the checks. It throws whatever problem the artist would be shown. */
  async settled(): Promise<this> {
    await Promise.all(this.running.splice(0));
    await delay(0);
    await this.tasks.done();
    await this.rendered.caughtUp();
    const { notice } = this.notices.state;
    if (notice?.kind === 'problem') throw new Error(notice.lines.map(say).join());
    return this;
  }

  sheet = async (): Promise<Pixels> =>
    assembleSheet(this.project.layout, await this.compositor.renderSheet(this.project));
}
