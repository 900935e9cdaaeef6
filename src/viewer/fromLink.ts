import { present } from '../helpers/lists';
import { t } from '../messages';
import { formatFragment, parseFragment } from '../share/link';
import { element } from './element';
import { loadLink } from './loadLink';
import { showPage } from './page';

// The page that a link opens.

const site = new URL('.', location.href).href;

const brand = (): HTMLElement =>
  element(
    'a',
    { href: site },
    element('img', { src: 'icon.svg', alt: '', width: 22, height: 22 }),
    t('app.name'),
  );

// Another link pasted into the same tab differs only in its fragment.
addEventListener('hashchange', () => location.reload());

void showPage(brand, async () => {
  const link = parseFragment(location.hash);
  return {
    showing: await loadLink(link, site),
    asides: present([
      link.kind === 'contained' && t('viewer.reduced'),
      link.kind === 'hosted' && t('viewer.hosted', { host: new URL(link.payload).host }),
    ]),
    inStudio: site + formatFragment(link),
    opening: link,
    onMove: (opening) => history.replaceState(null, '', formatFragment({ ...link, ...opening })),
  };
});
