// The viewer, for a link or a review page. It stays light: no React, no Konva, and no codecs until they are needed.
import { chosenLanguage, otherLanguage, preferredLanguage, showIn } from '../browser/language';
import { saveFile } from '../browser/saveFile';
import { explain, say, t } from '../messages';
import type { Opening } from '../share/link';
import { button, element } from './element';
import { Notebook } from './notes/notebook';
import { noteList } from './notes/noteList';
import { noteWriter } from './notes/noteWriter';
import { createStage } from './stage';
import type { Showing } from './viewedPet';
import '../browser/theme.css';
import './viewer.css';
import './notes/notes.css';

/** What differs with where the pet came from. */
interface Setting {
  readonly showing: Showing;
  readonly asides: readonly string[];
  /** An address that opens the pet in a studio. */
  readonly inStudio?: string;
  readonly opening?: Opening;
  /** Hears where the visitor has gone, so that the address can keep up. */
  readonly onMove?: (opening: Opening) => void;
}

export async function showPage(brand: () => HTMLElement, load: () => Promise<Setting>): Promise<void> {
  await showIn(preferredLanguage()).catch(() => undefined);
  const switchLanguage = (): void => {
    chosenLanguage.remember(otherLanguage());
    location.reload();
  };
  const header = element(
    'header',
    {},
    brand(),
    button({ class: 'button quiet small' }, switchLanguage, t('language.switch')),
  );
  const main = element('main', {}, element('p', { class: 'message', role: 'status' }, t('viewer.loading')));
  // Where the viewer fails, as in an old browser, a review page still has this.
  const scriptless = document.querySelector('.scriptless');
  document.body.replaceChildren(header, main);

  try {
    const setting = await load();
    const { showing, opening = {}, onMove } = setting;
    document.title = `${showing.details.displayName} · ${t('app.name')}`;
    const [stage, notebook] = [createStage(showing, opening, onMove), new Notebook(showing)];
    const writer = noteWriter(stage, notebook, () => list.querySelector<HTMLElement>('.primary')?.focus());
    const list: HTMLElement = noteList(notebook, writer.edit);
    stage.controls.after(writer.element);
    main.replaceChildren(about(setting), stage.element, list);
  } catch (error) {
    main.replaceChildren(
      element(
        'div',
        { class: 'message', role: 'alert' },
        element('h1', {}, t('viewer.failed')),
        element('p', {}, say(explain(error))),
      ),
      scriptless ?? '',
    );
  }
}

function about({
  showing: { pet, details, errorCount, zipName, makeZip, isZipWhole },
  asides,
  inStudio,
}: Setting): HTMLElement {
  const trouble = element('p', { class: 'trouble', role: 'alert' });
  const save = async (): Promise<void> => {
    download.disabled = true;
    try {
      saveFile(zipName, await makeZip(), 'application/zip');
    } catch (error) {
      trouble.textContent = say(explain(error));
    }
    download.disabled = false;
  };
  const download = button({ class: 'button primary large' }, () => void save(), t('viewer.download'));
  return element(
    'div',
    { class: 'about' },
    element('h1', {}, details.displayName),
    element('p', { class: 'description' }, details.description),
    errorCount > 0 &&
      element('p', { class: 'aside', 'data-tone': 'warning' }, t('viewer.errors', { count: errorCount })),
    !isZipWhole &&
      (pet.wardrobe.outfits.length > 0 || !!pet.extras?.length) &&
      element('p', { class: 'aside' }, t('viewer.plainZip')),
    ...asides.map((aside) => element('p', { class: 'aside' }, aside)),
    element(
      'div',
      { class: 'offers' },
      download,
      !!inStudio && element('a', { class: 'button large', href: inStudio }, t('viewer.openInStudio')),
    ),
    trouble,
  );
}
