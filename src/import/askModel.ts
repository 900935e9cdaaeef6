import { attemptAsync } from 'es-toolkit';
import type { ModelFiles } from '../cutout/matte/modelFiles';
import { explain, msg, Problem, type Message } from '../messages';
import type { ReadTools } from './context';
import { baseName } from '../helpers/paths';
import type { Resumable } from './still';

interface Asked<Reading> {
  readonly reading: Reading;
  /** Why the model could not be asked, though it was wanted. */
  readonly failure?: Message;
}

/** Reads without the model, and again with it if that is wanted. So most pictures never load it. */
export async function askingModelIfWanted<Reading extends Partial<Resumable>>(
  file: string,
  read: (again?: { model: ModelFiles } & Pick<Resumable, 'still' | 'keyed'>) => Promise<Reading>,
  { loadModel, onProgress }: Pick<ReadTools, 'loadModel' | 'onProgress'>,
): Promise<Asked<Reading>> {
  const reading = await read();
  if (!reading.wantsModel || !loadModel) return { reading };
  const [problem, model] = await attemptAsync<ModelFiles, Error>(() => loadModel(onProgress));
  if (problem instanceof Problem) return { reading, failure: problem.detail };
  if (!model) throw problem;
  onProgress?.(0, 0, msg('task.findingFigure', { file: baseName(file) }));
  const [failure, better] = await attemptAsync<Reading, Error>(() =>
    read({ model, still: reading.still, keyed: reading.keyed }),
  );
  if (failure?.name === 'AbortError') throw failure;
  return better
    ? { reading: better }
    : { reading, failure: msg('model.failed', { cause: explain(failure) }) };
}
