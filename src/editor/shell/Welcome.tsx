import { FolderOpen, Globe, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { perform } from '../commands/dispatch';
import { openPicker } from '../importing/pickers';
import { openSample } from '../importing/runImport';
import { openDialog } from '../state/view';
import { openStoredPet } from '../storage/autosave';
import { formatSavedAt, titleOf, useStoredPets } from '../storage/useStoredPets';
import { Button } from '../ui/Button';
import { Greeter } from './Greeter';
import './welcome.css';

const KINDS = ['strips', 'pet', 'frames', 'still'] as const;
const MOST_RECENT = 6;

export function Welcome(): ReactNode {
  const pets = useStoredPets().slice(0, MOST_RECENT);
  return (
    <main className="welcome">
      <div className="welcome-drop">
        <Greeter />
        <h1>{t('welcome.title')}</h1>
        <p className="welcome-lead">{t('welcome.lead')}</p>
        <div className="welcome-actions">
          <Button look="primary large" icon={Upload} onPress={() => openPicker('files')}>
            {t('welcome.chooseFiles')}
          </Button>
          <Button look="large" icon={FolderOpen} onPress={() => openPicker('folder')}>
            {t('welcome.chooseFolder')}
          </Button>
          <Button look="large" icon={Globe} onPress={() => openDialog('address')}>
            {t('import.fromAddress')}
          </Button>
          <Button look="quiet large sample" onPress={() => perform(openSample)}>
            {t('welcome.sample')}
          </Button>
        </div>
        <dl className="welcome-kinds">
          {KINDS.map((kind) => (
            <div key={kind}>
              <dt>{t(`welcome.${kind}`)}</dt>
              <dd>{t(`welcome.${kind}Hint`)}</dd>
            </div>
          ))}
        </dl>
      </div>
      {pets.length > 0 ? (
        <nav className="welcome-pets" aria-label={t('welcome.recent')}>
          <span className="muted">{t('welcome.recent')}</span>
          {pets.map((pet) => (
            <Button key={pet.key} onPress={() => perform(() => openStoredPet(pet.key))}>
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
