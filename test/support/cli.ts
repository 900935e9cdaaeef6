// The built command line, run as a user runs it.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { bytesFor, type Files } from './files';

export const MAIN = resolve('dist/cli/main.js');
// The commands' record of what they have written stays out of the developer's home.
process.env.XDG_STATE_HOME = resolve('.cache/state');

export function run(
  program: string,
  args: string[],
  cwd?: string,
  env?: NodeJS.ProcessEnv,
): Promise<{ code: number; out: string; err: string }> {
  return new Promise((done) =>
    execFile(program, args, { cwd, env, maxBuffer: 1e8 }, (error, out, err) =>
      done({ code: error ? Number(error.code ?? -1) : 0, out, err }),
    ),
  );
}

export const petsmith = (...args: string[]) => run(process.execPath, [MAIN, ...args]);

/** Also gives the command's processor time, and the most memory that it took. Linux's `maxRSS` would count that of the process that started it. */
export async function runMeasured(...args: string[]) {
  const reportPeak =
    'import fs from "node:fs"; process.on("exit", () => console.error(fs.readFileSync("/proc/self/status", "utf8"), "CPU", process.cpuUsage().user + process.cpuUsage().system))';
  const result = await run(process.execPath, [
    '--import',
    `data:text/javascript,${reportPeak}`,
    MAIN,
    ...args,
  ]);
  return {
    ...result,
    peakMb: peakMbIn(result.err),
    cpuMs: Math.max(...[...result.err.matchAll(/CPU (\d+)/g)].map(([, micros]) => Number(micros))) / 1000,
  };
}

/** Given the text of /proc/PID/status. */
export const peakMbIn = (status: string) =>
  Math.max(...[...status.matchAll(/VmHWM:\s*(\d+)/g)].map(([, kilobytes]) => Number(kilobytes))) / 1000;

const scratch: string[] = [];

export function removeScratchFolders(): void {
  for (const folder of scratch.splice(0)) rmSync(folder, { recursive: true, force: true });
}

export function scratchFolder(files: Files = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'petsmith-'));
  scratch.push(folder);
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytesFor(contents));
  }
  return folder;
}

export interface Served {
  readonly address: string;
  readonly stop: () => Promise<void>;
}

export async function serveStudio(
  args: string[] = [],
  env: Record<string, string> = {},
  main = MAIN,
): Promise<Served & { errors: () => string; pid?: number }> {
  const child = spawn(process.execPath, [main, 'studio', '--port', '0', ...args], {
    env: { ...process.env, XDG_DATA_HOME: scratchFolder(), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  const closed = once(child, 'close');
  const [printed] = await Promise.race([once(child.stdout, 'data'), closed]);
  const address = /http:\S+/.exec(String(printed))?.[0];
  if (!address) throw new Error(`petsmith studio did not start: ${errors}`);
  return {
    address,
    pid: child.pid,
    errors: () => errors,
    stop: async () => void (child.kill(), await closed),
  };
}
