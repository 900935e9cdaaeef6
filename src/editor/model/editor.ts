import { pick } from 'es-toolkit';
import type { LucideIcon } from 'lucide-react';
import type { Compositor } from '../../atlas/compositor';
import type { Edit, Project } from '../../atlas/project';
import type { RenderedCells } from '../../atlas/renderedCell';
import type { Engine } from '../../core/engine';
import { present } from '../../helpers/lists';
import type { ReadTools } from '../../import/context';
import type { InputFile } from '../../import/file';
import type { Message, PlainKey } from '../../messages';
import { PetRepository, type RepositoryOptions } from '../storage/repository';
import { CameraStore } from './camera';
import { Drafts } from './drafts';
import type { Feedback } from './feedback';
import { Housekeeping } from './housekeeping';
import { NoticeStore } from './notices';
import { QuestionStore } from './questions';
import { Rendering } from './rendered';
import { ScreenStore } from './screen';
import { Session } from './session';
import { Store } from './store';
import { Tasks } from './task';
import { pictureOfPet } from './thumbnail';
import { ToolStore } from './tools';
import { ViewStore } from './view';

/** One thing that the artist can do. Buttons, menus, the palette, keys and the key sheet are all made from these. */
export interface Command {
  readonly label: PlainKey;
  readonly icon?: LucideIcon;
  /** As tinykeys spells them: `$mod` is Ctrl or Cmd. */
  readonly keys?: readonly string[];
  /** The keys work only while focus is inside the element with this `data-keys`. */
  readonly scope?: 'sheet' | 'timeline' | 'tray';
  /** It runs from the browser's paste event, which alone can tell whether files were pasted instead. */
  readonly isPaste?: boolean;
  /** Its keys work inside a text field too: always, or unless the field has typing of its own to take back. */
  readonly inFields?: 'always' | 'settled';
  readonly isEnabled?: (editor: Editor) => boolean;
  readonly isOn?: (editor: Editor) => boolean;
  /** Only `dispatch` calls it. It returns the promise of any work that goes on, so that a failure is reported. */
  readonly run: (editor: Editor) => unknown;
}

/** What a page does for the editor. A test stands in for it. */
interface EditorHost extends Pick<RepositoryOptions, 'databaseName' | 'holds' | 'purges'> {
  /** Makes a text field report what has been typed in it. */
  readonly settleField: () => void;
  /** Empty if the artist cancels. */
  readonly askForFiles: (options: { multiple: boolean }) => Promise<InputFile[]>;
  readonly saveFile: (name: string, contents: BlobPart, type: string) => void;
  readonly drawSvg: NonNullable<ReadTools['browser']>['drawSvg'];
  readonly copyText: (text: string) => void;
  readonly prefersStillness: () => boolean;
  readonly isPhone: () => boolean;
}

/** The open pet, its history, the selection, the tool, the open dialog, tasks and saving. It needs no page. */
export class Editor {
  readonly compositor: Compositor;
  readonly repository: PetRepository;
  readonly session: Session;
  readonly screen = new ScreenStore();
  readonly view: ViewStore;
  readonly camera: CameraStore;
  readonly tools: ToolStore;
  readonly feedback = new Store<Feedback>({});
  readonly rendered: Rendering;
  readonly notices: NoticeStore;
  readonly questions = new QuestionStore();
  readonly tasks: Tasks;
  readonly drafts: Drafts;
  readonly housekeeping: Housekeeping;
  /** Whether the browser may clear its storage, and the project that was last saved as a file. */
  readonly keeping = new Store<{ mayBeCleared: boolean; filed: Project | null }>({
    mayBeCleared: false,
    filed: null,
  });
  readonly commitWorkedOut: Session['commitWorkedOut'];
  /** In the order that keys go to them. */
  commands: readonly Command[] = [];

  constructor(
    readonly engine: Engine,
    readonly host: EditorHost,
  ) {
    this.compositor = engine.compositor;
    this.repository = new PetRepository({
      ...pick(host, ['databaseName', 'holds', 'purges']),
      sources: engine.sources,
      migrate: engine.context().migrate,
      withFiguresStored: async (project) =>
        (await import('../../atlas/storeDrawn')).withFiguresStored(project, engine),
      thumbnailOf: (project) => pictureOfPet(project, engine.compositor),
    });
    this.session = new Session(this.repository, host.settleField);
    this.view = new ViewStore(this.session, this.screen, host.prefersStillness);
    this.camera = new CameraStore(this.session, this.view, this.screen);
    this.tools = new ToolStore(this.session, this.camera);
    this.notices = new NoticeStore(this.session);
    this.rendered = new Rendering(this.session, engine, this.view, this.notices);
    this.tasks = new Tasks(this.session, engine, this.notices);
    this.drafts = new Drafts(this.session, this.repository);
    this.housekeeping = new Housekeeping(this.session, this.repository, engine, this.tasks);
    this.commitWorkedOut = this.session.commitWorkedOut;
    this.housekeeping.hold(() => present([this.tools.state.marked?.patch.source]));
    this.session.store.subscribe(({ pet }, { pet: before }) => {
      const isNewStep =
        pet?.visit === before?.visit &&
        pet?.history.past !== before?.history.past &&
        !pet?.history.future.length;
      if (isNewStep && this.project.fit?.holds) this.giveRoomBack().catch(this.notices.report);
    });
  }

  get project(): Project {
    return this.session.project;
  }

  readonly commit: Session['commit'] = (...given) => this.session.commit(...given);

  /** Commits an edit that depends on the art's pixels, once they have caught up with the document. */
  async commitMeasured(label: Message, editFor: (cells: RenderedCells) => Edit): Promise<void> {
    await this.commitWorkedOut(label, async (project) => ({
      project: editFor(await this.compositor.renderBare(project))(project),
    }));
  }

  /** By its label, by which one feature can offer another's command. Undefined if no feature brings it. */
  readonly command = (command: Command | PlainKey): Command | undefined =>
    typeof command === 'string' ? this.commands.find(({ label }) => label === command) : command;

  readonly isAvailable = (command: Command | PlainKey): boolean =>
    present([this.command(command)]).some(({ isEnabled }) => isEnabled?.(this) ?? true);

  /** Runs something that the artist asked for. Whatever fails, at once or later, is reported. */
  readonly dispatch = (command: Command | PlainKey): void =>
    this.perform(() => this.isAvailable(command) && this.command(command)?.run(this));

  /** The same, for a handler that is no command. */
  readonly perform = (run: Command['run']): void => {
    this.host.settleField();
    new Promise((resolve) => resolve(run(this))).catch(this.notices.report);
  };

  readonly showFeedback = (feedback: Feedback): void => this.feedback.set(feedback, true);

  private giveRoomBack(): Promise<void> {
    return this.session.amendWorkedOut(async (project) =>
      (await import('../../atlas/style/room')).withRoomGivenBack(project, this.compositor),
    );
  }
}
