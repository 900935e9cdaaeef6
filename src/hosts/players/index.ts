import { msg, type Message } from '../../messages';
import type { Player } from '../player';
import { clawdPlayer } from './clawd';
import { codexCliPlayer } from './codexCli';
import { codexDesktopPlayer } from './codexDesktop';
import { codexModPlayer } from './codexMod';
import { hermesPlayer } from './hermes';
import { openPetsPlayer } from './openPets';
import { qwenPlayer } from './qwen';

export interface NamedPlayer {
  readonly name: Message;
  readonly player: Player;
}

/** For the viewer, which has no use for what each host accepts. */
export const PLAYERS: readonly NamedPlayer[] = [
  { name: msg('target.codex-desktop'), player: codexDesktopPlayer },
  { name: msg('target.codex-cli'), player: codexCliPlayer },
  { name: msg('target.qwen'), player: qwenPlayer },
  { name: msg('target.openpets'), player: openPetsPlayer },
  { name: msg('target.hermes'), player: hermesPlayer },
  { name: msg('target.clawd'), player: clawdPlayer },
  { name: msg('target.codex-mod'), player: codexModPlayer },
];
