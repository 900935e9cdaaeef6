import { useCallback } from 'react';
import { briefFrom } from '../../../core/kit/brief';
import { ideaOf } from '../../../export/kit/jobs';
import type { Brief } from '../../../export/kit/prompts';
import { modelFrame } from '../../../export/kit/reference';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { useComputed } from '../../ui/useComputed';
import { useSame } from '../../ui/useSame';

/** What the open pet's prompts are written from. It stays the same object until the idea or the model pose changes. */
export function useBrief(): Brief | undefined {
  const project = useProject();
  const [idea, model] = [useSame(ideaOf(project)), useSame(modelFrame(project))];
  return useComputed(useCallback(() => briefFrom(idea, model, editor.engine.context()), [idea, model])).value;
}
