import type { ReactNode } from 'react';
import { say } from '../../messages';
import { ChoosePetDialog } from '../features/importing/ChoosePetDialog';
import { MappingDialog } from '../features/importing/MappingDialog';
import { StrangersDialog } from '../features/importing/StrangersDialog';
import { TrimDialog } from '../features/importing/TrimDialog';
import { ThingDialog } from '../features/wearing/ThingDialog';
import { useQuestion } from '../model/questions';
import { Confirm } from '../ui/Dialog';

export default function QuestionDialog(): ReactNode {
  const question = useQuestion((state) => state.question);
  if (question?.kind === 'confirm') {
    const { given, answer } = question;
    return (
      <Confirm
        title={say(given.title)}
        body={say(given.body)}
        action={say(given.action)}
        onConfirm={() => answer(true)}
        onCancel={() => answer(null)}
      />
    );
  }
  if (question?.kind === 'pet') return <ChoosePetDialog {...question} />;
  if (question?.kind === 'trim') return <TrimDialog key={question.given.video.path} {...question} />;
  if (question?.kind === 'thing') return <ThingDialog {...question} />;
  if (question?.kind === 'strangers') return <StrangersDialog {...question} />;
  return question && <MappingDialog {...question} />;
}
