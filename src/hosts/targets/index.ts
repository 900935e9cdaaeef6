import { awesomeCodexPet } from './awesomeCodexPet';
import { chatgpt } from './chatgpt';
import { chatgptWeb } from './chatgptWeb';
import { clawd } from './clawd';
import { codexCli } from './codexCli';
import { codexDesktop } from './codexDesktop';
import { codexMod } from './codexMod';
import { codexPetsNet } from './codexPetsNet';
import { hermes } from './hermes';
import { openPets } from './openPets';
import { petdex } from './petdex';
import { portable } from './portable';
import { qwen } from './qwen';

export const TARGETS = [
  portable,
  codexDesktop,
  codexCli,
  chatgptWeb,
  chatgpt,
  qwen,
  openPets,
  hermes,
  clawd,
  codexMod,
  petdex,
  awesomeCodexPet,
  codexPetsNet,
];

export type TargetId = (typeof TARGETS)[number]['id'];
