import { useState, type ReactNode } from 'react';
import type { Target } from '../../hosts/target';
import { codexCli } from '../../hosts/targets/codexCli';
import { portable } from '../../hosts/targets/portable';
import { say, t } from '../../messages';
import { Segmented } from '../ui/Segmented';
import { CopyButton } from './CopyButton';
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

export function InstallSteps({ target, id }: { readonly target: Target; readonly id: string }): ReactNode {
  const [system, setSystem] = useState(thisSystem);
  const folder = FOLDERS[system](id);
  if (target.install !== 'codex') return <p>{say(target.install)}</p>;
  return (
    <div className="install">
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
            <CopyButton contents={folder} />
          </span>
        </li>
        <li>{t(target === codexCli ? 'install.restartCli' : `install.restart.${system}`)}</li>
        <li>{t(target === codexCli ? 'install.chooseInCli' : 'install.choose')}</li>
      </ol>
      {target === codexCli && <p className="muted">{t('install.terminals')}</p>}
      {system === 'Windows' && <p className="muted">{t('install.wsl')}</p>}
      {target === portable && <p className="muted">{t('install.others')}</p>}
    </div>
  );
}

export default function PortableSteps({ id }: { readonly id: string }): ReactNode {
  return <InstallSteps target={portable} id={id} />;
}
