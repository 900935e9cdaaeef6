import { uniqBy } from 'es-toolkit';
import type { Picture, Take, TakeId } from '../atlas/project';
import type { Figure } from '../cutout/figure';
import { groupBy } from '../helpers/lists';
import { sequenceOf } from '../import/frameNames';
import { choiceOfGroup, figuresOf, type Group, type Mapping } from './mapping';

interface Filed {
  /** Those that are new to the project. */
  readonly takes: readonly Take[];
  readonly takeIdOf: (figure: Figure) => TakeId;
}

/** The takes that a project keeps for a mapping. Numbered pictures that go to one place become one sequence. */
export function fileTakes(mapping: Mapping, firstId: TakeId): Filed {
  const placed = mapping.flatMap((group, at) => group.parts.map((part) => ({ ...part, group, at })));
  const byTake = groupBy(placed, ({ take, at }) =>
    take.id === undefined && take.kind === 'frame' && take.lines.length === 1
      ? `${at} ${sequenceOf(take.name)}`
      : take,
  );
  const takes: Take[] = [];
  const ids = new Map<Figure, TakeId>();
  for (const parts of byTake.values()) {
    const { id: known, name, pages } = parts[0].take;
    const id = known ?? firstId + takes.length;
    for (const figure of parts.flatMap(figuresOf)) ids.set(figure, id);
    if (known !== undefined) continue;
    const pictures = parts.flatMap(({ take }) =>
      take.pictures.map((picture) =>
        withRowsOfLines(
          picture,
          (line) => parts.find((part) => part.take === take && (part.line ?? line) === line)?.group,
        ),
      ),
    );
    takes.push({ id, name, pictures: uniqBy(pictures, ({ source }) => source), ...(pages && { pages }) });
  }
  return { takes, takeIdOf: (figure) => ids.get(figure) ?? firstId };
}

/** Records where each line of a cut picture went. */
function withRowsOfLines(picture: Picture, groupOfLine: (line: number) => Group | undefined): Picture {
  const { cutting } = picture;
  if (!cutting) return picture;
  const lines = cutting.lines.map((line, at) => ({ ...line, to: choiceOfGroup(groupOfLine(at)) }));
  return { ...picture, cutting: { ...cutting, lines } };
}
