import { msg } from '../../messages';
import { idEqualsFolder } from '../requirements/manifest';
import { v1Only } from '../requirements/sheet';
import { defineTarget, type Requirement, type Target } from '../target';
import { codexCli } from './codexCli';
import { codexDesktop } from './codexDesktop';
import { FOR_ANY_OPENPETS, openPets } from './openPets';
import { qwen } from './qwen';

/** The layout is the artist's choice, and the folder gets its name when the pet is installed. */
const WAIVED = [v1Only, idEqualsFolder];
const DESKTOP_HOSTS = [codexDesktop, codexCli, qwen, openPets];

/** Says which hosts a requirement comes from, since "portable" refuses nothing of its own. */
function attributed(requirement: Requirement): Requirement {
  const named: Requirement = (facts) => {
    const refusal = requirement(facts);
    if (!refusal) return null;
    const objects = (host: Target): boolean =>
      host.requirements.some((other) => !WAIVED.includes(other) && other(facts)?.rule === refusal.rule);
    const hosts = DESKTOP_HOSTS.filter(objects).map((host) => host.name);
    return { ...refusal, reason: msg('refusal.by', { reason: refusal.reason, hosts }) };
  };
  return Object.assign(named, { mostSheetBytes: requirement.mostSheetBytes });
}

/** The package that every desktop host takes, in the pet's own layout. */
export const portable = defineTarget({
  id: 'portable',
  name: msg('target.portable'),
  requirements: [...new Set(DESKTOP_HOSTS.flatMap((host) => host.requirements))]
    .filter((requirement) => !WAIVED.includes(requirement))
    .map(attributed),
  conversions: FOR_ANY_OPENPETS,
  install: 'codex',
});

/** The same, for what goes to people and to no host, and so keeps its outfits and extra actions. */
export const portableWhole: Target = { ...portable, carries: 'whole' };
