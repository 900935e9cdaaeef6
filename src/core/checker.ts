// Measuring a pet takes too long for a page's thread. A checker does it wherever it is put, with plain data in and out.
import { pick } from 'es-toolkit';
import { CellRenderer } from '../atlas/compositor';
import type { Project } from '../atlas/project';
import type { Sprites } from '../atlas/sprites';
import { outputFacts } from '../export/petPackage';
import { sharingParts } from '../helpers/sharingParts';
import type { Target } from '../hosts/target';
import { TARGETS, type TargetId } from '../hosts/targets';
import { applyFixes, type Fixed, type Mended } from '../lint/applyFixes';
import {
  identityOf,
  type Finding,
  type Judge,
  type Judged,
  type Linted,
  type Proposed,
} from '../lint/finding';
import { lint } from '../lint/lint';
import { prove } from '../lint/prove';
import type { Fix, FixTools } from '../lint/rule';
import type { Wanted } from '../lint/wanted';
import { currentLanguage, setLanguage, type Language, type Message } from '../messages';
import { makeSteady } from '../motion/steady/makeSteady';
import type { Chosen } from '../motion/steady/poses';
import { lineUp } from './lineUp';

export interface CheckerTools extends FixTools {
  readonly draw: Sprites['finished'];
}

export interface Case {
  readonly project: Project;
  readonly target: TargetId;
  /** A fix may write words into the pet. */
  readonly language: Language;
  readonly sheetByteLength?: number;
}

/** It is asked between trials, and rejects once the answer is no longer wanted. */
type GoOn = () => Promise<void>;

/** Judges the package that a project would make, so a fault that export mends is not found. Size is judged only if given. */
export function judgeFor(
  target: Target,
  renderer: CellRenderer,
  tools: FixTools,
  sheetByteLength?: number,
): Judge {
  const judge = async (project: Project): Promise<Judged<Fix>> => {
    const cells = await renderer.renderSheet(project);
    const facts = outputFacts(project, cells, target, sheetByteLength);
    return { project, cells, ...lint({ project, cells, facts }, target) };
  };
  return Object.assign(judge, { tools });
}

const proposed = ({ label, safe, cost }: Proposed): Proposed => ({ label, safe, cost });
const plain = ({ fixes, ...finding }: Finding): Finding => ({ ...finding, fixes: fixes?.map(proposed) });
const plainMend = (each: Mended): Mended => ({ ...plain(each), fix: proposed(each.fix) });
const plainly = ({ findings, dismissed }: Linted): Linted => ({
  findings: findings.map(plain),
  dismissed: dismissed.map(plain),
});

export class Checker {
  /** What has been measured of a cell lasts for as long as its frame and its pixels do. */
  private last?: Pick<Judged, 'project' | 'cells'>;

  constructor(
    private readonly tools: CheckerTools,
    private readonly renderer = new CellRenderer((look) => tools.draw(look)),
  ) {}

  async lint(given: Case, goOn: GoOn): Promise<Linted> {
    const [project, judge] = await this.takeUp(given, goOn);
    const judged = await judge(project);
    this.last = pick(judged, ['project', 'cells']);
    return plainly(judged);
  }

  async prove(
    given: Case,
    goOn: GoOn,
    identity: string,
  ): Promise<{ advice?: Message; fix?: Proposed; project?: Project }> {
    const [project, judge] = await this.takeUp(given, goOn);
    const judged = await judge(project);
    const finding = judged.findings.find((each) => identityOf(each) === identity);
    const { fix, advice } = finding ? await prove(finding, judged, judge) : {};
    return fix ? { fix: proposed(fix), project: fix.edit(project) } : { advice };
  }

  async repair(given: Case, goOn: GoOn, wanted: Wanted): Promise<Omit<Fixed, 'cells'>> {
    const { project, mended, spared, ...linted } = await applyFixes(
      ...(await this.takeUp(given, goOn)),
      wanted,
    );
    return {
      project,
      mended: mended.map(plainMend),
      spared: spared.map(plainMend),
      ...plainly(linted),
    };
  }

  steady(project: Project, cells: readonly number[]): Promise<Project> {
    return makeSteady(sharingParts(this.last?.project, project), cells, this.renderer);
  }

  lineUp(project: Project, rows: ReadonlyMap<number, Chosen>): Promise<Project> {
    return lineUp(sharingParts(this.last?.project, project), rows, this.renderer);
  }

  private async takeUp(
    { project, target: id, language, sheetByteLength }: Case,
    goOn: GoOn,
  ): Promise<[Project, Judge]> {
    if (language !== currentLanguage()) await setLanguage(language);
    const target = TARGETS.find((each) => each.id === id) as Target;
    const judge = judgeFor(target, this.renderer, this.tools, sheetByteLength);
    const unlessStopped = async (draft: Project): Promise<Judged<Fix>> => (await goOn(), judge(draft));
    return [sharingParts(this.last?.project, project), Object.assign(unlessStopped, { tools: this.tools })];
  }
}
