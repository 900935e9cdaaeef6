import type { ReactNode } from 'react';
import { say, t } from '../../messages';
import { Button } from '../ui/Button';
import type { Work } from './useWork';

export function WorkProgress({ work: { stage, progress, cancel } }: { readonly work: Work }): ReactNode {
  return (
    <div className="work-progress">
      <label className="field-hint">
        {stage ? say(stage) : t('task.working')}
        <progress value={progress} />
      </label>
      <Button look="small" onPress={cancel}>
        {t('task.stop')}
      </Button>
    </div>
  );
}
