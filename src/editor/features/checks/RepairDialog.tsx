import { intersection, sortBy, uniq, xor } from 'es-toolkit';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { rowOf } from '../../../atlas/grid';
import type { Project } from '../../../atlas/project';
import { cellsOfRow, rowName, rowsOf } from '../../../atlas/rows';
import { repaired } from '../../../core/findings';
import { groupBy, present } from '../../../helpers/lists';
import { portable } from '../../../hosts/targets/portable';
import type { Fixed } from '../../../lint/applyFixes';
import { isFault, placesOf, type Finding, type Judged, type RuleId } from '../../../lint/finding';
import { growthBetween } from '../../../lint/room';
import { RULES } from '../../../lint/rules';
import { isCostly, isWanted, type Wanted } from '../../../lint/wanted';
import { msg, say, t, type Message } from '../../../messages';
import { editor } from '../../page/editor';
import { useFindings, useProject, useRendered } from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { rowOptions } from '../../parts/RowSelect';
import { usePlayedCell } from '../../parts/usePlayback';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Dialog } from '../../ui/Dialog';
import { Select } from '../../ui/Select';
import { useComputed } from '../../ui/useComputed';

/** Every wanted fix at once, with the pet playing before and after. */
export default function RepairDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const project = useProject();
  const findings = useFindings();
  const [named] = useState(() => editor.view.state.repairs);
  /** What the artist has ticked or unticked, by rule. */
  const [chosen, setChosen] = useState<Partial<Record<RuleId, boolean>>>({});
  /** The places of the costly fixes that the artist has ticked. */
  const [costly, setCostly] = useState<string[]>([]);
  const wanted = useMemo((): Wanted => ({ rules: named, chosen, costly }), [chosen, named, costly]);
  const repair = useComputed(
    useCallback(
      (signal: AbortSignal) => repaired(project, portable, wanted, editor.engine.context({ signal })),
      [project, wanted],
    ),
  );
  const result = repair.isStale ? undefined : repair.value;
  const { mended = [], spared = [], findings: left = [] } = repair.value ?? {};
  const dear = sortBy(
    [...spared, ...mended.filter(({ fix }) => isCostly(fix))],
    [(each) => placesOf(each)[0]],
  );
  const isOrdinary = (finding: Finding): boolean => !dear.some((each) => isSameFault(each, finding));
  const offered = groupBy(
    [...findings.filter(({ fixes }) => fixes?.length), ...mended].filter(isOrdinary),
    ({ rule }) => rule,
  );
  // One fix can settle several findings, so they are counted by what is left.
  const gone = findings.filter((finding) => !left.some((each) => isSameFault(each, finding)));
  const rules = RULES.map(({ id }) => id).filter((rule) => offered.has(rule));

  const apply = (): void => {
    if (result && editor.project === project) editor.commit(msg('command.repair'), () => result.project);
    onClose();
  };
  return (
    <Dialog
      title={t('command.repair')}
      width="wide"
      onClose={onClose}
      actions={
        <Button look="primary" isDisabled={!result?.mended.length} onPress={apply}>
          {t('cuts.apply')}
        </Button>
      }
    >
      <div className="repair" aria-busy={!result}>
        <Comparison before={project} after={repair.value} />
        <div className="form">
          <p role="status">
            {repair.problem
              ? say(repair.problem)
              : result
                ? summaryOf(project, result, gone.length)
                : t('repair.working')}
          </p>
          {rules.map((rule) => {
            const [first] = offered.get(rule) ?? [];
            const isOn = (offered.get(rule) ?? []).some((finding) =>
              finding.fixes?.some((fix) => isWanted(wanted, finding, fix)),
            );
            const [done, undone] = [gone, left].map(
              (some) => some.filter((each) => each.rule === rule && isOrdinary(each)).length,
            );
            return (
              <div key={rule}>
                <Checkbox
                  label={say(first.message)}
                  isOn={isOn}
                  onChange={(next) => setChosen({ ...chosen, [rule]: next })}
                />
                {result && isOn && (
                  <p className="field-hint">
                    {present([
                      ...uniq(
                        mended
                          .filter((each) => each.rule === rule && isOrdinary(each))
                          .map(({ fix }) => t('repair.applies', { fix: withoutAsides(fix.label) })),
                      ),
                      done > 0 && t('repair.done', { count: done }),
                      undone > 0 && t('repair.undone', { count: undone }),
                    ]).join(' ')}
                  </p>
                )}
              </div>
            );
          })}
          {dear.map((each) => {
            const [place] = placesOf(each);
            return (
              <div key={place}>
                <Checkbox
                  label={say(each.message)}
                  isOn={costly.includes(place)}
                  onChange={() => setCostly(xor(costly, [place]))}
                />
                <p className="field-hint">{t('repair.applies', { fix: each.fix.label })}</p>
              </div>
            );
          })}
        </div>
      </div>
    </Dialog>
  );
}

/** What a fix brings along is said once, in the summary. */
const withoutAsides = (label: Message): Message =>
  label.key.startsWith('fix.and') ? withoutAsides(label.slots?.fix as Message) : label;

const isSameFault = (a: Finding, b: Finding): boolean => intersection(placesOf(a), placesOf(b)).length > 0;

function summaryOf(before: Project, { findings, project }: Fixed, mendedCount: number): string {
  const percent = Math.round(100 * (growthBetween(before, project) - 1));
  const leftCount = findings.filter(isFault).length;
  return present([
    mendedCount > 0 ? t('repair.mended', { count: mendedCount }) : t('repair.nothing'),
    percent !== 0 && t(percent < 0 ? 'repair.smaller' : 'repair.larger', { percent: Math.abs(percent) }),
    leftCount > 0 && t('repair.left', { count: leftCount }),
  ]).join(' ');
}

/** A pop shows where one action gives way to another, so each is played between two glimpses of idle. */
function Comparison({
  before,
  after,
}: {
  readonly before: Project;
  readonly after?: Judged | null;
}): ReactNode {
  const cells = useRendered((rendered) => rendered.cells);
  const [row, setRow] = useState<number | 'all'>('all');
  const steps = useMemo(() => {
    const glimpse = { cell: 0, durationMs: 400 };
    const rows = row === 'all' ? rowsOf(before) : [row];
    return rows.flatMap((each) => [
      glimpse,
      ...cellsOfRow(before, each).map((cell) => ({ cell, durationMs: 160 })),
    ]);
  }, [row, before]);
  const cell = usePlayedCell(steps);
  const options = [{ value: 'all' as const, label: t('repair.everyAction') }, ...rowOptions(before)];
  return (
    <div className="form">
      <div className="comparison">
        {(
          [
            ['cuts.before', cells],
            ['cuts.after', after?.cells ?? []],
          ] as const
        ).map(([label, shown]) => (
          <figure key={label} className="tile">
            <CellCanvas cell={shown[cell]} data-backdrop="chosen" />
            <figcaption>
              {t(label)}: {say(rowName(before, rowOf(cell)))}
            </figcaption>
          </figure>
        ))}
      </div>
      <Select<number | 'all'> label={t('repair.show')} value={row} onChange={setRow} options={options} />
    </div>
  );
}
