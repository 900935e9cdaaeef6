import { homedir } from 'node:os';
import { join } from 'node:path';
import { t } from '../../messages';
import text from '../skill/SKILL.md?raw';
import { EXIT, print, type ExitCode } from '../terminal';
import { writeOwnFile } from '../writeOutput';

/** Where each agent's documentation says that it looks for a user's own skills: Codex, and then Claude Code. */
const usualFolders = (): string[] => [
  join(homedir(), '.agents', 'skills'),
  join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude'), 'skills'),
];

export async function skill({ dir }: { readonly dir?: string }): Promise<ExitCode> {
  for (const folder of dir === undefined ? usualFolders() : [dir]) {
    const path = join(folder, 'petsmith', 'SKILL.md');
    await writeOwnFile(path, new TextEncoder().encode(text), 'skill', []);
    print(t('cli.wrote', { path }));
  }
  return EXIT.fine;
}
