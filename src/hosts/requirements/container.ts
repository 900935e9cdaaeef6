import { uniq } from 'es-toolkit';
import { msg, shortList } from '../../messages';
import type { PackageFacts } from '../packageFacts';
import type { Requirement } from '../target';

function manifestFolder({ manifest }: PackageFacts): string[] {
  return manifest?.path.split('/').slice(0, -1) ?? [];
}

/** Everything but the manifest, its sheet and the `allowed` names beside them. */
export function extraPaths(facts: PackageFacts, allowed: readonly string[] = []): string[] {
  const beside = (name = ''): string => [...manifestFolder(facts), name].join('/');
  const expected = [facts.manifest?.path, beside(facts.sheet?.path), ...allowed.map(beside)];
  return facts.paths.filter((path) => !expected.includes(path));
}

export function inZips(requirement: Requirement): Requirement {
  return (facts) => (facts.container === 'zip' ? requirement(facts) : null);
}

export const atRoot: Requirement = (facts) =>
  manifestFolder(facts).length === 0 ? null : { rule: 'package-layout', reason: msg('refusal.notAtRoot') };

export const atRootOrInOneFolder: Requirement = (facts) => {
  const depth = manifestFolder(facts).length;
  const folders = uniq(
    facts.paths.filter((path) => /^[^.].*\//.test(path)).map((path) => path.split('/')[0]),
  );
  if (depth === 0 || (depth === 1 && folders.length === 1)) return null;
  return { rule: 'package-layout', reason: msg('refusal.nested') };
};

export function noExtraFiles(allowed: readonly string[] = []): Requirement {
  return (facts) => {
    const extra = extraPaths(facts, allowed);
    return extra.length > 0
      ? { rule: 'extra-files', reason: msg('refusal.extraFiles', { files: shortList(extra) }) }
      : null;
  };
}
