import { msg, Problem } from '../messages';

/** Starts a codec when it is first needed. A failure is the network's and not the picture's, and is tried again the next time. */
export function loadedOnce<Codec>(load: () => Promise<Codec>): () => Promise<Codec> {
  let codec: Promise<Codec> | undefined;
  return () =>
    (codec ??= load().catch((error: unknown) => {
      codec = undefined;
      throw error instanceof Problem ? error : new Problem(msg('problem.partMissing'));
    }));
}
