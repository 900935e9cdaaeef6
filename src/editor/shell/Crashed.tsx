import { useState, type ReactNode } from 'react';
import type { FallbackProps } from 'react-error-boundary';
import { explain, say, t } from '../../messages';
import { saveProject } from '../model/verbs/saveProject';
import { editor } from '../page/editor';

/** Shown in place of an interface that has failed. The document lives outside it, and is still whole. */
export function Crashed({ error }: FallbackProps): ReactNode {
  const [problem, setProblem] = useState(explain(error));
  const { pet } = editor.session;
  return (
    <main className="crashed form" role="alert">
      <h1>{t('crash.title')}</h1>
      {pet && <p>{t('crash.lead')}</p>}
      <div className="button-row">
        {pet && (
          <button
            type="button"
            className="button primary"
            onClick={() =>
              void saveProject(editor, pet.history.present).catch((failure: unknown) =>
                setProblem(explain(failure)),
              )
            }
          >
            {t('command.saveProject')}
          </button>
        )}
        <button type="button" className="button" onClick={() => location.reload()}>
          {t('crash.reload')}
        </button>
      </div>
      <p className="field-hint">{say(problem)}</p>
    </main>
  );
}
