import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { say, t } from '../../messages';
import type { Notice } from '../model/notices';
import { editor } from '../page/editor';
import { useNotice, useQuestion, useTask } from '../page/hooks';
import { Losses } from '../parts/Losses';
import { Button } from '../ui/Button';
import { Offers } from './Offers';
import { useLoadedParts } from './workspaceParts';

const PortableSteps = lazy(() => import('../parts/InstallSteps'));

/** Cards beside the art. A report goes to the workspace's own line instead, when there is one. */
export function Notices({ hasReportLine }: { readonly hasReportLine: boolean }): ReactNode {
  const notice = useNotice((state) => state.notice);
  const isCard = notice?.kind === 'install' || (notice?.kind === 'report' && !hasReportLine);
  return (
    <div className="notices">
      <div role="status">{isCard && <NoticeCard notice={notice} />}</div>
      {notice?.kind === 'problem' && (
        <div role="alert">
          <NoticeCard notice={notice} />
        </div>
      )}
      <TaskCard />
    </div>
  );
}

function NoticeCard({ notice }: { readonly notice: Notice }): ReactNode {
  const isProblem = notice.kind === 'problem';
  const Icon = isProblem ? CircleAlert : CircleCheck;
  return (
    <div className="notice" data-tone={isProblem ? 'error' : 'accent'}>
      <header>
        <Icon size={16} aria-hidden />
        <h2>
          {notice.kind === 'install' ? t('install.title', { file: `${notice.id}.zip` }) : say(notice.title)}
        </h2>
        <Button
          look="quiet icon"
          icon={X}
          aria-label={t('ui.dismiss')}
          onPress={() => editor.notices.show(null)}
        />
      </header>
      {notice.kind === 'install' ? (
        <Saved {...notice} />
      ) : (
        <ul className="notice-lines" tabIndex={notice.lines.length > 3 ? 0 : undefined}>
          {notice.lines.map((line, at) => (
            <li key={at}>{say(line)}</li>
          ))}
        </ul>
      )}
      {notice.kind !== 'install' && notice.offers && notice.offers.length > 0 && (
        <footer>
          <Offers offers={notice.offers} />
        </footer>
      )}
    </div>
  );
}

function Saved({ id, isV2, errors, losses }: Extract<Notice, { kind: 'install' }>): ReactNode {
  return (
    <div className="saved">
      {errors.length > 0 && <p className="field-error">{say(errors[0])}</p>}
      {errors.length > 1 && (
        <p className="field-error">{t('install.moreErrors', { count: errors.length - 1 })}</p>
      )}
      <Losses losses={losses} />
      {editor.project.outfits && <p className="muted">{t('outfit.howToWear')}</p>}
      <Suspense>
        <PortableSteps id={id} />
      </Suspense>
      {Object.keys(editor.project.tracks).length > 0 && <p className="muted">{t('install.timing')}</p>}
      {isV2 && <p className="muted">{t('install.v2')}</p>}
    </div>
  );
}

function TaskCard(): ReactNode {
  const task = useTask((state) => state.task);
  const isAsking = useQuestion((state) => state.question !== null);
  const parts = useLoadedParts();
  if (!task || isAsking) return null;
  return (
    <div className="notice task">
      {parts && task.sheet && <parts.EarlySheet sheet={task.sheet} />}
      {parts && task.poses && <parts.CutPoses poses={task.poses} />}
      <label>
        {say(task.title)}
        <progress value={task.progress} />
      </label>
      <Button look="small" onPress={task.cancel}>
        {t('ui.cancel')}
      </Button>
    </div>
  );
}
