import { useState, type ReactNode } from 'react';
import { settingsOf, type HostEvent, type Settings } from '../../../hosts/player';
import { convertFor, type PlayingTarget } from '../../../hosts/target';
import { say, t } from '../../../messages';
import { useProject } from '../../page/hooks';
import { Checkbox } from '../../ui/Checkbox';
import { Reported } from '../../ui/Reported';
import { Select } from '../../ui/Select';
import { HostPet } from './HostPet';

interface Props {
  readonly target: PlayingTarget;

  /** Every event so far. The host acts on the last that it knows. */
  readonly history: readonly { readonly event: HostEvent }[];
  readonly children?: ReactNode;
}

const AT_REST = { event: 'idle' } as const;

export function HostCard({ target, history, children }: Props): ReactNode {
  const { player } = target;
  const [settings, setSettings] = useState(() => settingsOf(player));
  const { losses } = convertFor(target, useProject());
  const fired = history.findLast(({ event }) => event in player.events) ?? AT_REST;
  const last = history.at(-1) ?? AT_REST;
  return (
    <section className="host-card" aria-label={say(target.name)}>
      <h3>{say(target.name)}</h3>
      <div data-backdrop="chosen">
        <HostPet target={target} player={player} settings={settings} fired={fired} />
      </div>
      {children}
      {last !== fired && <p className="field-hint">{t('stage.noEvent')}</p>}
      <div className="button-row">
        {player.options?.map(({ name, values }) => {
          const set = (value: Settings[string]): void => setSettings({ ...settings, [name]: value });
          const label = t(`stage.option.${name}`);
          return typeof settings[name] === 'boolean' ? (
            <Checkbox key={name} label={label} isOn={settings[name]} onChange={set} />
          ) : (
            <Select
              key={name}
              label={label}
              value={settings[name]}
              onChange={set}
              options={values.map((value) => ({ value, label: String(value) }))}
            />
          );
        })}
      </div>
      <ul className="field-hint">
        {losses.map((loss, at) => (
          <li key={at} className="field-error">
            {say(loss)}
          </li>
        ))}
        {player.facts.map(({ text, isReported }) => (
          <li key={text.key}>
            {say(text)} {isReported && <Reported />}
          </li>
        ))}
      </ul>
    </section>
  );
}
