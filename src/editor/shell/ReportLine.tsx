import { CircleCheck, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, DialogTrigger, Popover } from 'react-aria-components';
import { say, t } from '../../messages';
import type { Notice } from '../model/notices';
import { editor } from '../page/editor';
import { useNotice } from '../page/hooks';
import { Button } from '../ui/Button';
import { Offers } from './Offers';
import './reportLine.css';

/** One line that says what has just happened, and offers the next step. The rest is a click away. */
export function ReportLine(): ReactNode {
  const notice = useNotice((state) => state.notice);
  return (
    <div className="report-line" role="status">
      {notice?.kind === 'report' && <Report {...notice} />}
    </div>
  );
}

function Report({
  title,
  lines,
  offers = [],
  isSummary,
  isWarning,
}: Exclude<Notice, { kind: 'install' }>): ReactNode {
  const Icon = isWarning ? TriangleAlert : CircleCheck;
  const text = isSummary || lines.length === 0 ? say(title) : t('notice.line', { title, line: lines[0] });
  return (
    <div data-tone={isWarning ? 'warning' : 'accent'}>
      <Icon size={15} aria-hidden />
      <span className="report-text" title={text}>
        {text}
      </span>
      <Offers offers={offers.slice(0, 1)} />
      {(lines.length > 0 || offers.length > 1) && (
        <DialogTrigger>
          <Button look="quiet small">{t('notice.details')}</Button>
          <Popover className="popover" placement="bottom end">
            <AriaDialog className="report-details" aria-label={t('notice.details')}>
              <strong>{say(title)}</strong>
              <ul className="notice-lines" tabIndex={0}>
                {lines.map((line, at) => (
                  <li key={at}>{say(line)}</li>
                ))}
              </ul>
              <div className="button-row">
                <Offers offers={offers.slice(1)} />
              </div>
            </AriaDialog>
          </Popover>
        </DialogTrigger>
      )}
      <Button
        look="quiet icon small"
        icon={X}
        aria-label={t('ui.dismiss')}
        onPress={() => editor.notices.show(null)}
      />
    </div>
  );
}
