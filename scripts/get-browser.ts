// Makes sure that the browser tests have a Chromium to drive.
import { spawnSync } from 'node:child_process';
import { findBrowser } from './browser';

const canUseApt = process.getuid?.() === 0 && spawnSync('apt-get', ['--version']).status === 0;
const installers = [
  ...(canUseApt
    ? ['apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell']
    : []),
  'npx playwright install --no-shell chromium',
];

for (const installer of installers) {
  if (!findBrowser()) spawnSync(installer, { shell: true, stdio: 'inherit' });
}
if (!findBrowser()) {
  console.error(
    'No Chromium was found, and none could be installed. Install one, or set CHROMIUM to its path.',
  );
  process.exitCode = 1;
}
