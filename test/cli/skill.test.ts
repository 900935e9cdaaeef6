import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { decodeImage, encodePng } from '../../src/pixels/codecs';
import { flatCharacter, POINTS } from '../support/character';
import { removeScratchFolders, run, scratchFolder } from '../support/cli';
import { drop } from '../support/core';
import { generated } from '../support/strips';

afterAll(removeScratchFolders);

test(
  'the skill is installed for both agents, and every command in it works',
  { timeout: 180_000 },
  async () => {
    const [home, work] = [scratchFolder(), scratchFolder()];
    const env = { ...process.env, HOME: home, USERPROFILE: home, CODEX_HOME: '', CLAUDE_CONFIG_DIR: '' };
    const inShell = (command: string) =>
      run(
        'sh',
        ['-c', command.replace(/^petsmith/, `"${process.execPath}" "${resolve('dist/cli/main.js')}"`)],
        work,
        env,
      );
    await inShell('petsmith skill');
    const [codex, claude] = ['.agents', '.claude'].map((folder) =>
      readFileSync(join(home, folder, 'skills/petsmith/SKILL.md'), 'utf8'),
    );
    expect([codex.startsWith('---\nname: petsmith\ndescription: '), claude]).toEqual([true, codex]);

    const [planning, ...others] = [...codex.matchAll(/```sh\n\s*(.*)/g)].map(([, command]) => command);
    const { jobs } = JSON.parse((await inShell(planning)).out);
    for (const { name, frames, guide, saveAs } of jobs.filter((job) =>
      ['base', 'running-right', 'waving'].includes(job.name),
    )) {
      const picture = await decodeImage(new Uint8Array(readFileSync(join(work, 'kit', guide))), name);
      writeFileSync(
        join(work, 'kit', saveAs),
        await generated(picture, name, name === 'waving' ? 3 : frames),
      );
    }
    writeFileSync(join(work, 'character.png'), await encodePng(flatCharacter()));
    writeFileSync(join(work, 'parts.json'), JSON.stringify({ hands: [POINTS.freeHand] }));
    const results = [];
    for (const command of others) results.push(await inShell(command));
    expect(results.map(({ code, err }) => [code, err])).toEqual(others.map(() => [0, '']));

    const { ok, rows } = JSON.parse(results[0].out);
    expect([ok, rows.slice(0, 5).map(({ origin }) => origin)]).toEqual([
      true,
      ['made-up', 'drawn', 'mirrored', 'drawn', 'made-up'],
    ]);
    expect(rows[3]).toMatchObject({
      source: 'kit/art/waving.png',
      problems: [{ kind: 'count', mended: false }],
      followUp: expect.stringContaining('It has 3 poses. Draw exactly 4.'),
    });
    expect(rows[1]).toMatchObject({ problems: [], followUp: null });
    expect(
      [join(work, 'contact-sheet.png'), join(home, '.codex/pets/small-orange-robot/pet.json')].map(
        existsSync,
      ),
    ).toEqual([true, true]);
    expect(
      (await drop({ 'a.petsmith': new Uint8Array(readFileSync(join(work, 'pet.petsmith'))) })).project.kit
        ?.style,
    ).toBe('flat');
  },
);
