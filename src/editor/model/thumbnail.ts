import type { Compositor } from '../../atlas/compositor';
import { framesOf, type Project } from '../../atlas/project';
import type { RenderedCell } from '../../atlas/renderedCell';
import { perObject } from '../../helpers/perObject';
import type { Pixels } from '../../pixels/pixels';
import { scaled } from '../../pixels/resample';

const halved = perObject(({ pixels }: RenderedCell) => scaled(pixels, 0.5));

/** Saving must not depend on it, so a picture that cannot be rendered gives none. */
export async function pictureOfPet(project: Project, compositor: Compositor): Promise<Pixels | undefined> {
  const [cell] = project.cells[0]
    ? [await compositor.renderCell(project, 0).catch(() => null)]
    : await compositor.render(framesOf(project).slice(0, 1)).catch(() => []);
  return cell ? halved(cell) : undefined;
}
