import { Trash2 } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { withLayerAs, withLayers } from '../../../arrange/rigLayers';
import { EXPRESSIONS, isExpression, LAYER_KINDS, type Expression } from '../../../atlas/pose/kinds';
import type { Rig } from '../../../atlas/pose/poseSchema';
import type { InputFile } from '../../../import/file';
import { expressionNamed } from '../../../import/readers/partNames';
import { explain, say, t, type Message } from '../../../messages';
import type { RiggedDrawing } from '../../../motion/puppet/act/fitInCell';
import { withExpression } from '../../model/verbs/addExpression';
import { catchDrops } from '../../page/dropCatcher';
import { editor } from '../../page/editor';
import { Button, IconButton } from '../../ui/Button';
import { Select } from '../../ui/Select';
import type { RigEdits } from './useRigEdits';

interface Props {
  readonly drawing: RiggedDrawing;
  readonly edits: RigEdits;
}

/** What each of a file's layers is, and the artist's own drawings of expressions. */
export function RigLayers({ drawing, edits }: Props): ReactNode {
  const { layers = [] } = drawing.rig;
  const [wanted, setWanted] = useState<Expression>('eyesClosed');
  const [problem, setProblem] = useState<Message>();
  const change = (work: (now: RiggedDrawing) => Promise<Rig>): void => {
    setProblem(undefined);
    edits
      .rework((rig = drawing.rig) => work({ ...drawing, rig }))
      .catch((error: unknown) => setProblem(explain(error)));
  };
  const take = (files: readonly InputFile[]): void => {
    for (const file of files)
      change((now) => withExpression(editor, now, file, expressionNamed(file.path) ?? wanted));
  };
  const onDrop = useEffectEvent(take);
  useEffect(() => catchDrops((files) => onDrop(files)), []);

  return (
    <section className="rig-layers" aria-label={t('rig.layers')}>
      <h3>{t(layers.some(({ kind }) => !isExpression(kind)) ? 'rig.layers' : 'rig.expressions')}</h3>
      <ul>
        {layers
          .map(({ name, kind }, at) => (
            <li key={at}>
              <Select
                label={name}
                value={kind}
                options={LAYER_KINDS.filter((each) => isExpression(each) === isExpression(kind)).map(
                  (value) => ({ value, label: t(`part.${value}`) }),
                )}
                onChange={(next) => change((now) => withLayerAs(now, at, next, editor.engine.context()))}
              />
              {isExpression(kind) && (
                <IconButton
                  icon={Trash2}
                  label={t('rig.remove', { part: name })}
                  onPress={() => edits.settle(withLayers(drawing.rig, layers.toSpliced(at, 1)))}
                />
              )}
            </li>
          ))
          .reverse()}
      </ul>
      <div className="button-row">
        <Select
          label={t('rig.expression')}
          isLabelHidden={layers.length === 0}
          value={wanted}
          options={EXPRESSIONS.map((value) => ({ value, label: t(`part.${value}`) }))}
          onChange={setWanted}
        />
        <Button
          look="small"
          onPress={() => editor.perform(async () => take(await editor.host.askForFiles({ multiple: false })))}
        >
          {t('rig.chooseDrawing')}
        </Button>
        <span className="field-hint" role={problem && 'alert'} data-tone={problem && 'error'}>
          {problem ? say(problem) : t('rig.dropDrawing')}
        </span>
      </div>
    </section>
  );
}
