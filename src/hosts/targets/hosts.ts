import { clawd } from './clawd';
import { codexCli } from './codexCli';
import { codexDesktop } from './codexDesktop';
import { codexMod } from './codexMod';
import { hermes } from './hermes';
import { openPets } from './openPets';
import { qwen } from './qwen';

/** The targets that run on a desktop, and so can be put on the stage. */
export const HOSTS = [codexDesktop, codexCli, qwen, openPets, hermes, clawd, codexMod];
