import { Lightbulb, PawPrint, Upload, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { openSample } from '../model/verbs/runImport';
import { openStoredPet } from '../page/autosave';
import { editor } from '../page/editor';
import { openPicker } from '../page/pickers';
import { formatSavedAt, titleOf, useStoredPets } from '../page/useStoredPets';
import { Button } from '../ui/Button';
import { Greeter } from './Greeter';
import './welcome.css';

const MOST_RECENT = 6;

export function Welcome(): ReactNode {
  const pets = useStoredPets().slice(0, MOST_RECENT);
  return (
    <main className="welcome">
      <div className="welcome-drop">
        <Greeter />
        <h1>{t('welcome.title')}</h1>
        <p className="welcome-lead">{t('welcome.lead')}</p>
        <div className="welcome-ways">
          <Way icon={Upload} name="art">
            <Button look="primary" onPress={() => openPicker('files')}>
              {t('welcome.chooseFiles')}
            </Button>
            <Button look="quiet" onPress={() => openPicker('folder')}>
              {t('welcome.folder')}
            </Button>
            <Button look="quiet" onPress={() => editor.view.openDialog('address')}>
              {t('welcome.address')}
            </Button>
          </Way>
          <Way icon={Lightbulb} name="idea">
            <Button onPress={() => editor.view.openDialog('idea')}>{t('kit.start')}</Button>
            <Button look="quiet" onPress={() => editor.view.openDialog('draw')}>
              {t('draw.title')}
            </Button>
          </Way>
          <Way icon={PawPrint} name="look">
            <Button onPress={() => editor.perform(openSample)}>{t('welcome.sample')}</Button>
          </Way>
        </div>
      </div>
      {pets.length > 0 ? (
        <nav className="welcome-pets" aria-label={t('welcome.recent')}>
          <span className="muted">{t('welcome.recent')}</span>
          {pets.map((pet) => (
            <Button key={pet.key} onPress={() => editor.perform(() => openStoredPet(pet.key))}>
              <span title={formatSavedAt(pet)}>{titleOf(pet)}</span>
            </Button>
          ))}
        </nav>
      ) : (
        <p className="muted">{t('welcome.privacy')}</p>
      )}
    </main>
  );
}

function Way({
  icon: Icon,
  name,
  children,
}: {
  readonly icon: LucideIcon;
  readonly name: 'art' | 'idea' | 'look';
  readonly children: ReactNode;
}): ReactNode {
  return (
    <section>
      <h2>
        <Icon size={16} aria-hidden /> {t(`welcome.${name}`)}
      </h2>
      <p className="muted">{t(`welcome.${name}Hint`)}</p>
      <div className="button-row">{children}</div>
    </section>
  );
}
