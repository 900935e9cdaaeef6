import { readReviewPage } from '../import/reviewPage';
import { t } from '../messages';
import { element } from './element';
import { showPage } from './page';
import { showingOfParcel } from './viewedPet';

// The script of a review page. It takes over from the player that needs none.

void showPage(
  () => element('span', {}, t('app.name')),
  async () => {
    const contents = readReviewPage(document.head.innerHTML, document.title);
    return { showing: await showingOfParcel(contents, contents.errorCount), asides: [] };
  },
);
