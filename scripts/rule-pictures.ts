// Draws the picture on each rule's page, from the sample pet.
import { clamp, range } from 'es-toolkit';
import { writeFileSync } from 'node:fs';
import { NO_FIT } from '../src/atlas/fit';
import { CELL, columnOf, COLUMNS, rowOf } from '../src/atlas/grid';
import type { Project } from '../src/atlas/project';
import { paintBackdrop } from '../src/export/pictures/backdrop';
import { canLetter, drawText } from '../src/export/pictures/lettering';
import { present } from '../src/helpers/lists';
import type { Finding } from '../src/lint/finding';
import { outlineOf } from '../src/lint/outline';
import { prove, type Proof } from '../src/lint/prove';
import { say } from '../src/messages';
import { encodeLossyWebp } from '../src/pixels/codecs';
import { inset, shifted } from '../src/pixels/geometry';
import { drawOver, fillRect } from '../src/pixels/painting';
import { createPixels, wholeOf, type Pixels } from '../src/pixels/pixels';
import { cellsOf, judge } from '../test/support/core';
import { FILE_EXAMPLES, findingsOnDisk, PET_EXAMPLES, samplePet } from '../test/support/ruleExamples';
import { loadCodecsFromPackages } from './codecs';

type Shown = Pick<Finding, 'cells' | 'marks' | 'message' | 'severity'> & Proof;

const STYLE = { size: 17, colour: [29, 33, 39] } as const;
const SHOWN_CELLS = 4;
const CAPTION_HEIGHT = 30;
const MOST_LETTERS = 84;

async function drawStrip(
  picture: Pixels,
  top: number,
  project: Project,
  cell: number,
  caption: string,
  finding?: Shown,
): Promise<void> {
  const art = await cellsOf(project);
  const first = rowOf(cell) * COLUMNS + clamp(columnOf(cell) - 2, 0, COLUMNS - SHOWN_CELLS);
  const text = [...caption].filter(canLetter).join('');
  drawText(
    picture,
    text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}…` : text,
    { x: 8, y: top + 21 },
    STYLE,
  );
  range(first, first + SHOWN_CELLS).forEach((each, column) => {
    const area = shifted(CELL, column * CELL.width, top + CAPTION_HEIGHT);
    paintBackdrop(picture, inset(area, 1), 'dark');
    fillRect(picture, { ...area, y: area.y + project.baselineY, height: 1 }, [67, 205, 185]);
    const mark = finding?.marks?.find((one) => one.cell === each);
    for (const pixels of present([art[each]?.pixels, mark && outlineOf(mark, NO_FIT)]))
      drawOver(picture, pixels, area.x, area.y);
  });
}

async function writePicture(
  rule: string,
  spoilt: Project,
  cell: number,
  finding: Shown | undefined,
): Promise<void> {
  if (!finding) throw new Error(`The example of ${rule} is not found.`);
  const fix = finding.cells.length > 0 ? finding.fix : undefined;
  const stripHeight = CAPTION_HEIGHT + CELL.height;
  const picture = createPixels(SHOWN_CELLS * CELL.width, (fix ? 2 : 1) * stripHeight);
  fillRect(picture, wholeOf(picture), [236, 238, 241]);
  await drawStrip(picture, 0, spoilt, cell, say(finding.message), finding);
  if (fix) await drawStrip(picture, stripHeight, fix.edit(spoilt), cell, say(fix.label));
  writeFileSync(
    `docs/rules/${rule}.webp`,
    await encodeLossyWebp(picture, { quality: 70, alphaQuality: 100 }),
  );
}

loadCodecsFromPackages();
const pet = await samplePet();
for (const [rule, { spoil, cell = 0 }] of Object.entries(PET_EXAMPLES)) {
  const spoilt = await spoil(pet);
  const judged = await judge(spoilt);
  const found = judged.findings.find((finding) => finding.rule === rule);
  await writePicture(rule, spoilt, cell, found && { ...found, ...(await prove(found, judged, judge)) });
}
for (const [rule, example] of Object.entries(FILE_EXAMPLES)) {
  const found = (await findingsOnDisk(example)).find((finding) => finding.rule === rule);
  await writePicture(rule, pet, 0, found && { ...found, fix: undefined });
}
