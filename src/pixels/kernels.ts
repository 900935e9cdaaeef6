// The way to the pixel loops in `kernels/`. A page or a process compiles them once, and hands that to its threads.
import { msg, Problem } from '../messages';

/** By name. Each takes addresses and numbers, and its source says which. */
type Kernels = Record<
  | 'blurColours'
  | 'blurPlane'
  | 'contest'
  | 'convolve'
  | 'distances'
  | 'drawOver'
  | 'drawRun'
  | 'findRuns'
  | 'halve'
  | 'lossOfMatch'
  | 'markFarFromKey'
  | 'markLeaning'
  | 'markSquares'
  | 'markVisible'
  | 'markWithin'
  | 'measureContrast'
  | 'resample'
  | 'samplePoints'
  | 'signsOfColumns'
  | 'signsOfRows'
  | 'softEdge'
  | 'toneOfSquares'
  | 'unmixEdges',
  (...values: (number | boolean)[]) => number
>;

const PAGE_BYTES = 2 ** 16;
/** After each array, for a loop that runs past its end. */
const SPARE_BYTES = 64;
/** The module's own data comes first, then what is kept, and then what one piece of work uses. */
const KEPT = { from: PAGE_BYTES, to: 6 * 2 ** 20 };
/** WebAssembly never gives memory back, so an instance that has grown past this is let go. */
const MOST_IDLE_BYTES = 48 * 2 ** 20;

const paddedLength = (bytes: number): number => 16 * Math.ceil(bytes / 16) + SPARE_BYTES;
const bytesIn = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** An instance, and who has which part of its memory. */
export class Workbench {
  private readonly kernels: Kernels;
  private readonly memory: WebAssembly.Memory;
  private top = KEPT.to;
  private keptTop = KEPT.from;
  private kept = new WeakMap<ArrayBufferView, number>();

  constructor(module: WebAssembly.Module) {
    const { exports } = new WebAssembly.Instance(module);
    [this.kernels, this.memory] = [exports as Kernels, exports.memory as WebAssembly.Memory];
    this.reach(KEPT.to);
  }

  get isSwollen(): boolean {
    return this.top === KEPT.to && this.memory.buffer.byteLength > MOST_IDLE_BYTES;
  }

  /** The address of so many bytes, with anything in them. */
  room(bytes: number): number {
    const at = this.top;
    this.reach((this.top += paddedLength(bytes)));
    return at;
  }

  zeros(bytes: number): number {
    const at = this.room(bytes);
    new Uint8Array(this.memory.buffer, at, paddedLength(bytes)).fill(0);
    return at;
  }

  /** The address of a copy. */
  put(array: ArrayBufferView): number {
    return this.write(this.room(array.byteLength), array);
  }

  write(at: number, array: ArrayBufferView): number {
    new Uint8Array(this.memory.buffer).set(bytesIn(array), at);
    return at;
  }

  /** Fills `array` from an address. */
  take<View extends ArrayBufferView>(at: number, array: View): View {
    bytesIn(array).set(new Uint8Array(this.memory.buffer, at, array.byteLength));
    return array;
  }

  /** The address of a copy that stays for as long as there is room, of an array that never changes. */
  keep(array: ArrayBufferView): number {
    const known = this.kept.get(array);
    if (known !== undefined) return known;
    const length = paddedLength(array.byteLength);
    if (this.keptTop + length > KEPT.to) return this.put(array);
    this.kept.set(array, this.keptTop);
    return this.write((this.keptTop += length) - length, array);
  }

  /** What `work` is given room for is free again once it returns. */
  run<Result>(work: (kernels: Kernels, bench: Workbench) => Result): Result {
    const { top } = this;
    if (top === KEPT.to && this.keptTop > KEPT.to / 2) [this.kept, this.keptTop] = [new WeakMap(), KEPT.from];
    try {
      return work(this.kernels, this);
    } finally {
      this.top = top;
    }
  }

  private reach(end: number): void {
    const lacking = end - this.memory.buffer.byteLength;
    if (lacking > 0) this.memory.grow(Math.ceil(lacking / PAGE_BYTES));
  }
}

let compiled: WebAssembly.Module | undefined;
let bench: Workbench | undefined;

export const takeKernels = (module: WebAssembly.Module): void => void (compiled = module);

export function compiledKernels(): WebAssembly.Module {
  if (!compiled) throw new Problem(msg('problem.partMissing'));
  return compiled;
}

export function withKernels<Result>(work: (kernels: Kernels, bench: Workbench) => Result): Result {
  const used = (bench ??= new Workbench(compiledKernels()));
  try {
    return used.run(work);
  } finally {
    if (used.isSwollen) bench = undefined;
  }
}
