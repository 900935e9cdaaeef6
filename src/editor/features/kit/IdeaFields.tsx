import { useState, type ReactNode } from 'react';
import type { Idea } from '../../../atlas/project';
import { STYLES } from '../../../export/kit/jobs';
import { t } from '../../../messages';
import { Checkbox } from '../../ui/Checkbox';
import { Select } from '../../ui/Select';
import { TextField } from '../../ui/TextField';

const OWN_WORDS = 'own';

interface Props {
  readonly idea: Idea;
  readonly onChange: (idea: Idea) => void;
  readonly autoFocus?: boolean;
}

/** What every prompt is written from. */
export function IdeaFields({ idea, onChange, autoFocus }: Props): ReactNode {
  const preset = STYLES.find((style) => style === idea.style);
  const [wantsOwnWords, setWantsOwnWords] = useState(false);
  const isOwn = wantsOwnWords || (!preset && idea.style !== '');
  const styles = [
    ...STYLES.map((value) => ({ value, label: t(`style.${value}`) })),
    { value: '', label: t('style.reference') },
    { value: OWN_WORDS, label: t('style.own') },
  ];
  const chooseStyle = (style: string): void => {
    setWantsOwnWords(style === OWN_WORDS);
    onChange({ ...idea, style: style === OWN_WORDS ? '' : style });
  };
  return (
    <>
      <TextField
        label={t('kit.description')}
        hint={t('kit.descriptionHint')}
        rows={3}
        autoFocus={autoFocus}
        value={idea.description}
        onChange={(description) => onChange({ ...idea, description })}
      />
      <Select
        label={t('kit.style')}
        value={isOwn ? OWN_WORDS : idea.style}
        options={styles}
        onChange={chooseStyle}
      />
      {isOwn && (
        <TextField
          label={t('kit.ownStyle')}
          hint=""
          value={idea.style}
          onChange={(style) => onChange({ ...idea, style })}
        />
      )}
      <Select
        label={t('kit.shape')}
        value={idea.shape ?? '3:2'}
        options={[
          { value: '3:2' as const, label: t('kit.anyShape') },
          { value: '3:1' as const, label: t('kit.wideShape') },
        ]}
        onChange={(shape: Idea['shape']) => onChange({ ...idea, shape })}
      />
      <Checkbox
        label={t('kit.runsAtWork')}
        isOn={!!idea.runsAtWork}
        onChange={(runsAtWork) => onChange({ ...idea, runsAtWork })}
      />
    </>
  );
}
