// The page that a link opens. It stays light: no React, no Konva, and no codecs until they are needed.
import { chosenLanguage, otherLanguage, preferredLanguage, showIn } from '../browser/language';
import { saveFile } from '../browser/saveFile';
import { explain, say, t } from '../messages';
import { formatFragment, parseFragment, type Link } from '../share/link';
import { button, element } from './element';
import { loadPet, type ViewedPet } from './loadPet';
import { stage } from './stage';
import '../browser/theme.css';
import './viewer.css';

await showIn(preferredLanguage()).catch(() => undefined);

const site = new URL('.', location.href).href;
const main = element('main', {}, element('p', { class: 'message', role: 'status' }, t('viewer.loading')));
const brand = element(
  'a',
  { href: site },
  element('img', { src: 'icon.svg', alt: '', width: 22, height: 22 }),
  t('app.name'),
);
const language = button(
  { class: 'button quiet small' },
  () => {
    chosenLanguage.remember(otherLanguage());
    location.reload();
  },
  t('language.switch'),
);
document.body.append(element('header', {}, brand, language), main);

function about(pet: ViewedPet, link: Link): HTMLElement {
  const trouble = element('p', { class: 'trouble', role: 'alert' });
  const save = async (): Promise<void> => {
    download.disabled = true;
    try {
      saveFile(pet.fileName, await pet.makeZip(), 'application/zip');
    } catch (error) {
      trouble.textContent = say(explain(error));
    }
    download.disabled = false;
  };
  const download = button({ class: 'button primary large' }, () => void save(), t('viewer.download'));
  const inStudio = element(
    'a',
    { class: 'button large', href: site + formatFragment(link) },
    t('viewer.openInStudio'),
  );
  return element(
    'div',
    { class: 'about' },
    element('h1', {}, pet.name),
    element('p', { class: 'description' }, pet.description),
    link.kind === 'contained' && element('p', { class: 'aside' }, t('viewer.reduced')),
    link.kind === 'hosted' &&
      element('p', { class: 'aside' }, t('viewer.hosted', { host: new URL(link.payload).host })),
    element('div', { class: 'offers' }, download, inStudio),
    trouble,
  );
}

try {
  const link = parseFragment(location.hash);
  const pet = await loadPet(link, site);
  document.title = `${pet.name} · ${t('app.name')}`;
  main.replaceChildren(
    about(pet, link),
    stage(pet, link, (opening) => history.replaceState(null, '', formatFragment({ ...link, ...opening }))),
  );
} catch (error) {
  main.replaceChildren(
    element(
      'div',
      { class: 'message', role: 'alert' },
      element('h1', {}, t('viewer.failed')),
      element('p', {}, say(explain(error))),
    ),
  );
}

// Another link pasted into the same tab differs only in its fragment.
addEventListener('hashchange', () => location.reload());
