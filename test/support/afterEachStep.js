// Preloaded into a command, this copies the folder WATCHED after each change to the disk: what a kill there would leave.
// Given a SIGNAL, it sends that half way.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';

const { WATCHED, COPIES, SIGNAL } = process.env;
for (const name of ['writeFile', 'copyFile', 'mkdir', 'rename', 'symlink', 'rm']) {
  const change = fs.promises[name];
  fs.promises[name] = async (...given) => {
    const result = await change(...given);
    const copy = join(COPIES, String(fs.readdirSync(COPIES).length));
    fs.cpSync(WATCHED, copy, { recursive: true, verbatimSymlinks: true });
    if (SIGNAL && name === 'symlink') process.kill(process.pid, SIGNAL);
    return result;
  };
}
syncBuiltinESMExports();
