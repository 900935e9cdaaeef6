import { msg, Problem, type PlainKey } from '../messages';

const CAUSES: Record<string, PlainKey> = {
  ENOENT: 'system.missing',
  EACCES: 'system.denied',
  EPERM: 'system.denied',
  EROFS: 'system.denied',
  ENOSPC: 'system.full',
  ENOTDIR: 'system.notFolder',
  EEXIST: 'system.notFolder',
  EISDIR: 'system.isFolder',
};

/** Puts a failed file operation in plain words. */
export function fileProblem(verb: 'read' | 'write' | 'backUp', path: string, error: unknown): Problem {
  if (error instanceof Problem) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new Problem(msg(`system.${verb}`, { path, cause: code in CAUSES ? msg(CAUSES[code]) : message }));
}
