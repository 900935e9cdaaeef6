import type { ReactNode } from 'react';
import { useQuestion } from '../state/questions';
import { ChoosePetDialog } from './ChoosePetDialog';
import { MappingDialog } from './MappingDialog';
import { TrimDialog } from './TrimDialog';

export default function QuestionDialog(): ReactNode {
  const question = useQuestion((state) => state.question);
  if (question?.kind === 'pet') return <ChoosePetDialog {...question} />;
  if (question?.kind === 'trim') return <TrimDialog key={question.given.video.path} {...question} />;
  return question && <MappingDialog {...question} />;
}
