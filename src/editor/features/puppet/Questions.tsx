import { Check, CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { ToggleButton } from 'react-aria-components';
import type { Rig } from '../../../atlas/pose/poseSchema';
import { t } from '../../../messages';
import { answersIn, isOpen, QUESTIONS } from '../../../motion/puppet/rig/questions';
import type { Asking } from './useAsking';

/** Which parts are known. Any can be pointed out again. */
export function Questions({ rig, asking }: { readonly rig: Rig; readonly asking: Asking }): ReactNode {
  return (
    <div className="rig-questions" role="group" aria-label={t('ask.label')}>
      {QUESTIONS.map((question) => {
        const isKnown = !isOpen(rig, question) && answersIn(rig, question).length > 0;
        const Icon = isKnown ? Check : CircleHelp;
        return (
          <ToggleButton
            key={question}
            data-known={isKnown}
            aria-label={t(isKnown ? 'ask.known' : 'ask.unknown', { part: t(`ask.${question}`) })}
            isSelected={asking.question === question}
            onChange={(isOn) => asking.ask(isOn ? question : undefined)}
          >
            <Icon size={14} aria-hidden />
            {t(`ask.${question}`)}
          </ToggleButton>
        );
      })}
    </div>
  );
}
