import { useState, type ReactNode } from 'react';
import { say, t, type Message } from '../../messages';
import { CopyButton } from '../ui/CopyButton';
import { Segmented } from '../ui/Segmented';
import './install.css';

const FOLDERS = {
  macOS: (id: string) => `~/.codex/pets/${id}/`,
  Windows: (id: string) => `%USERPROFILE%\\.codex\\pets\\${id}\\`,
  Linux: (id: string) => `~/.codex/pets/${id}/`,
};
type System = keyof typeof FOLDERS;

function thisSystem(): System {
  if (/Windows/.test(navigator.userAgent)) return 'Windows';
  return /Mac/.test(navigator.userAgent) ? 'macOS' : 'Linux';
}

interface Props {
  readonly id: string;
  readonly isV2: boolean;
  /** The errors that the package was saved with. */
  readonly caveats: readonly Message[];
}

export function InstallSteps({ id, isV2, caveats }: Props): ReactNode {
  const [system, setSystem] = useState(thisSystem);
  const folder = FOLDERS[system](id);
  return (
    <div className="install">
      {caveats.length > 0 && <p className="field-error">{say(caveats[0])}</p>}
      {caveats.length > 1 && (
        <p className="field-error">{t('install.moreErrors', { count: caveats.length - 1 })}</p>
      )}
      <Segmented
        label={t('install.system')}
        value={system}
        onChange={setSystem}
        options={(Object.keys(FOLDERS) as System[]).map((value) => ({ value, label: value }))}
      />
      <ol>
        <li>
          {t('install.unzip')}
          <span className="copy-line">
            <code>{folder}</code>
            <CopyButton text={folder} />
          </span>
        </li>
        <li>{t(`install.restart.${system}`)}</li>
        <li>{t('install.choose')}</li>
      </ol>
      <p className="muted">
        {t('install.others')} {isV2 && t('install.v2')}
      </p>
    </div>
  );
}
