import { noop } from 'es-toolkit';
import { CELL } from '../atlas/grid';
import type { Step } from '../atlas/timing';
import { Playback } from '../browser/playback';
import { element } from './element';
import type { ViewedPet } from './viewedPet';

export const cellCanvas = (): HTMLCanvasElement =>
  element('canvas', { width: CELL.width, height: CELL.height });

/** One version of the pet on the stage. It plays at its own timing. */
export class StagedPet {
  readonly canvas = cellCanvas();
  /** Just as large as the canvas, so that pins can stand in it. */
  readonly frame = element('div', { class: 'frame' }, this.canvas);
  position = 0;
  private steps: readonly Step[] = [];
  private standIn: number | null = null;
  private readonly playback = new Playback((_, position) => {
    this.position = position;
    this.draw();
  });

  constructor(
    readonly pet: ViewedPet,
    private readonly onDraw: () => void = noop,
  ) {
    pet.wardrobe.onChange(() => this.draw());
  }

  get cell(): number {
    return this.standIn ?? this.steps[this.position].cell;
  }

  get stepCount(): number {
    return this.steps.length;
  }

  show(steps: readonly Step[], position: number, isPlaying: boolean): void {
    this.steps = steps;
    this.position = (position + steps.length) % steps.length;
    if (isPlaying) this.playback.play(steps, this.position);
    else this.playback.stop();
    this.draw();
  }

  /** Shows `cell` in place of the steps. Null goes back to them. */
  hold(cell: number | null): void {
    this.standIn = cell;
    this.draw();
  }

  private draw(): void {
    this.pet.wardrobe.draw(this.canvas, this.cell);
    this.onDraw();
  }
}
