import { omit } from 'es-toolkit';
import type { LayingTools } from '../arrange/layOut';
import { Compositor } from '../atlas/compositor';
import { frameKey, keyOf, type Project, type SourceId } from '../atlas/project';
import { assembleSheet, type SheetParts } from '../atlas/renderedCell';
import { SourceStore, type Migrate } from '../atlas/sourceStore';
import { lookOf } from '../atlas/style/look';
import type { ModelFiles } from '../cutout/matte/modelFiles';
import type { SmallerSheet } from '../export/sheetWithin';
import { hashOf, type Bytes } from '../helpers/bytes';
import { SharedWork } from '../helpers/sharedWork';
import { sharingParts } from '../helpers/sharingParts';
import type { OnProgress, ReadTools } from '../import/context';
import type { Jobs } from '../jobs/jobs';
import type { JobOptions } from '../jobs/pool';
import { addEnglish } from '../messages';
import { tools } from '../messages/en/tools';
import type { Effort } from '../pixels/codecs';
import type { Pixels } from '../pixels/pixels';
import type { Checker, CheckerTools } from './checker';

addEnglish(tools);

export type LoadModel = (onProgress?: OnProgress, signal?: AbortSignal) => Promise<ModelFiles>;

export type RemoteChecker = Pick<Checker, 'lint' | 'prove' | 'repair' | 'steady' | 'lineUp'>;

interface EngineOptions {
  readonly loadModel?: LoadModel;
  /** Gives a checker on another thread. Without it, checks run on this one. */
  readonly startChecker?: (tools: CheckerTools) => RemoteChecker;
}

/** What the verbs of `core` work with. Its jobs share one signal and one priority. */
export interface Context {
  readonly jobs: Jobs;
  readonly signal?: AbortSignal;
  readonly checker: () => Promise<RemoteChecker>;
  readonly lineUp: LayingTools['lineUp'];
  readonly loadModel?: ReadTools['loadModel'];
  /** Told of each long stage, by a front end that has no other way to know of them. */
  readonly onProgress?: OnProgress;
  readonly migrate: Migrate;
  readonly sources: SourceStore;
  readonly compositor: Compositor;
  readonly encode: (project: Project, effort: Effort) => Promise<Bytes>;
  readonly encodeWithin: (project: Project, mostBytes: number) => Promise<SmallerSheet>;
  /** A file that is made from these cells alone, and from `settings`. It is made again only once one of them changes. */
  readonly fileOfCells: (
    project: Project,
    cells: readonly number[],
    settings: object,
    make: (jobs: Jobs) => Promise<Bytes>,
  ) => Promise<Bytes>;
}

/** What a front end keeps between one verb and the next: imported files, and what has been drawn and encoded. */
export class Engine {
  readonly sources: SourceStore;
  readonly compositor: Compositor;
  /** One for each layout, and the smallest. Editing text or timing does not change a sheet. */
  private readonly lossless = new SharedWork<Bytes>(3);
  private checks?: RemoteChecker;
  /** Enough for all of a full wardrobe, whose size its host limits. */
  private readonly filesOfCells = new SharedWork<Bytes>(160);
  private readonly lossy = new SharedWork<SmallerSheet>(1);

  constructor(
    private readonly jobsFor: (options: JobOptions) => Jobs,
    private readonly options: EngineOptions = {},
  ) {
    const { decodeImage } = jobsFor({ priority: 'preview' });
    this.sources = new SourceStore({ decodeImage, encodeLossless: jobsFor({}).encodeLossless });
    this.compositor = new Compositor(this.sources, jobsFor({ priority: 'preview' }));
  }

  readonly checker = async (): Promise<RemoteChecker> => {
    const [{ fixTools }, { startChecker }] = [await import('./fixTools'), this.options];
    const tools = fixTools(this.context());
    return (this.checks ??=
      startChecker?.(tools) ?? new (await import('./checker')).Checker(tools, this.compositor));
  };

  context(options: JobOptions = {}): Context {
    const encoded = async <Result>(
      shared: SharedWork<Result>,
      project: Project,
      setting: Effort | number,
      encode: (jobs: Jobs, parts: SheetParts) => Promise<Result>,
    ): Promise<Result> => {
      const cells = await this.compositor.renderSheet(omit(project, ['extras']));
      const key = [setting, ...cells.map((cell) => cell?.key)].join(';');
      return shared.get(
        key,
        (signal) =>
          encode(
            this.jobsFor({ ...options, signal }),
            cells.map((cell) => cell && { pixels: cell.pixels }),
          ),
        options.signal,
      );
    };
    // Pictures that are read side by side share one download.
    let model: Promise<ModelFiles> | undefined;
    const { loadModel } = this.options;
    return {
      jobs: this.jobsFor(options),
      signal: options.signal,
      checker: this.checker,
      lineUp: async (project, rows) =>
        sharingParts(project, await (await this.checker()).lineUp(project, rows)),
      loadModel: loadModel && ((onProgress) => (model ??= loadModel(onProgress, options.signal))),
      migrate: async (stored, blobs, onProgress) =>
        (await import('../migrations')).migrate(stored, blobs, this.jobsFor(options), onProgress),
      sources: this.sources,
      compositor: this.compositor,
      encode: (project, effort) =>
        encoded(this.lossless, project, effort, (jobs, parts) =>
          jobs.encodeSheet(project.layout, parts, effort),
        ),
      encodeWithin: (project, most) =>
        encoded(this.lossy, project, most, (jobs, parts) =>
          jobs.encodeSheetWithin(project.layout, parts, most),
        ),
      fileOfCells: async (project, cells, settings, make) => {
        const keys = cells.map(
          (cell) => lookOf(project, cell)?.key ?? (project.cells[cell] && frameKey(project.cells[cell])),
        );
        const key = await hashOf(new TextEncoder().encode([keyOf(settings), ...keys].join(';')));
        return this.filesOfCells.get(
          key,
          (signal) => make(this.jobsFor({ ...options, signal })),
          options.signal,
        );
      },
    };
  }

  /** Frees every other source, and the decoded art of those that are not `inSight`. */
  keepOnly(wanted: ReadonlySet<SourceId>, inSight = wanted): void {
    this.sources.keepOnly(wanted);
    this.compositor.arts.keepOnly(inSight);
  }
}

export async function sheetPixels(project: Project, { compositor }: Context): Promise<Pixels> {
  return assembleSheet(project.layout, await compositor.renderSheet(omit(project, ['extras'])));
}
