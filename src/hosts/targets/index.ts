import type { PlayingTarget, Target } from '../target';
import { awesomeCodexPet } from './awesomeCodexPet';
import { chatgptWeb } from './chatgptWeb';
import { codexCli } from './codexCli';
import { codexDesktop } from './codexDesktop';
import { codexMod } from './codexMod';
import { codexPetsNet } from './codexPetsNet';
import { openPets } from './openPets';
import { petdex } from './petdex';
import { portable } from './portable';
import { qwen } from './qwen';

export const TARGETS: readonly Target[] = [
  portable,
  codexDesktop,
  codexCli,
  chatgptWeb,
  qwen,
  openPets,
  codexMod,
  petdex,
  awesomeCodexPet,
  codexPetsNet,
];

/** Those that run on a desktop, and so can be put on the stage. */
export const HOSTS: readonly PlayingTarget[] = [codexDesktop, codexCli, qwen, openPets, codexMod];
