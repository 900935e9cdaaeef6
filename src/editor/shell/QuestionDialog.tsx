import type { ReactNode } from 'react';
import { ChoosePetDialog } from '../importing/ChoosePetDialog';
import { MappingDialog } from '../importing/mapping/MappingDialog';
import { StrangersDialog } from '../importing/StrangersDialog';
import { TrimDialog } from '../importing/TrimDialog';
import { useQuestion } from '../state/questions';
import { ThingDialog } from '../wearing/ThingDialog';
import { ConfirmDialog } from './ConfirmDialog';

export default function QuestionDialog(): ReactNode {
  const question = useQuestion((state) => state.question);
  if (question?.kind === 'confirm') return <ConfirmDialog {...question} />;
  if (question?.kind === 'pet') return <ChoosePetDialog {...question} />;
  if (question?.kind === 'trim') return <TrimDialog key={question.given.video.path} {...question} />;
  if (question?.kind === 'thing') return <ThingDialog {...question} />;
  if (question?.kind === 'strangers') return <StrangersDialog {...question} />;
  return question && <MappingDialog {...question} />;
}
