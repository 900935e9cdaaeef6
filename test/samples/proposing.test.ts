import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { actionOfGroup } from '../../src/arrange/mapping';
import { ACTIONS, standardCells, type Action } from '../../src/atlas/actions';
import { reviewRows } from '../../src/core/kit/reviewRows';
import { propose, readDrop } from '../../src/core/open';
import { cellPicture } from '../../src/export/cellPictures';
import type { Bytes } from '../../src/helpers/bytes';
import { appearancesOf, resembles } from '../../src/motion/resemblance';
import { encodePng } from '../../src/pixels/codecs';
import { cellsOf, context, drop, inputsOf } from '../support/core';
import { readSample, samplePets, samplesIn } from '../support/samples';

const PLAIN: readonly Action[] = ['running-right', 'running-left', 'waving', 'jumping', 'failed'];

/** The action proposed for each strip, with its name hidden. The order of the files is that of their actions' names. */
async function proposedFor(strips: Record<string, Bytes>) {
  const actions = Object.keys(strips).sort();
  const files = Object.fromEntries(
    actions.map((action, at) => [`ChatGPT Image 10_14_${20 + at}.png`, strips[action]]),
  );
  const arrival = await readDrop(inputsOf(files), context, { choosePet: async () => 0 });
  const { mapping } = await propose(arrival, null, context);
  return new Map(
    mapping.map((group) => [
      actions[Object.keys(files).indexOf(group.figures[0].name)],
      actionOfGroup(group),
    ]),
  );
}

describe.each(samplesIn('strips'))('%s', (path) => {
  const strips = Object.fromEntries(
    samplesIn(path).map((file) => [basename(file, '.png'), readSample(file)]),
  );

  test('with its names hidden, gets idle, the runs, waving, jumping and failed right', async () => {
    const proposed = [...(await proposedFor(strips))].filter(([action]) =>
      ['idle', ...PLAIN].includes(action),
    );
    expect(proposed.map(([, action]) => action)).toEqual(proposed.map(([action]) => action));
  });

  test('is judged as it looks', async () => {
    const { project } = await drop(
      Object.fromEntries(Object.entries(strips).map(([action, bytes]) => [`${action}.png`, bytes])),
    );
    const found = (await reviewRows(project, context)).flatMap(({ job, faults }) =>
      faults.map(({ kind }) => `${job.name} ${kind}`),
    );
    expect(found).toMatchSnapshot();
  });
});

test(
  'the rows of the finished pets are told apart, and none is a stranger to its own pet',
  { timeout: 300_000 },
  async () => {
    const [wrong, strangers] = [[] as string[], [] as string[]];
    for (const [name, files] of samplePets()) {
      const { project } = await drop(files);
      const cells = await cellsOf(project);
      const rows = ACTIONS.map((_, row) => standardCells(row).map((cell) => cells[cell]));
      const strips = await Promise.all(
        ACTIONS.map(async (action, row) => [
          action,
          await encodePng((await cellPicture(project, standardCells(row), context.compositor)).pixels),
        ]),
      );
      const proposed = await proposedFor(Object.fromEntries(strips));
      wrong.push(
        ...PLAIN.filter((action) => proposed.get(action) !== action).map((action) => `${name} ${action}`),
      );
      strangers.push(
        ...ACTIONS.filter((_, row) => !resembles(appearancesOf(rows[row]), appearancesOf(rows[0]))).map(
          (action) => `${name} ${action}`,
        ),
      );
    }
    expect(strangers).toEqual([]);
    expect(wrong).toMatchSnapshot();
  },
);
