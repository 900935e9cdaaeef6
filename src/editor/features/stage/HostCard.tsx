import { useMemo, useState, type ReactNode } from 'react';
import { outfitAt } from '../../../atlas/outfits/schedule';
import { OWN_LOOK, withLookAlone } from '../../../atlas/outfits/wear';
import { settingsOf, stateOfEventIn, type HostEvent, type Settings } from '../../../hosts/player';
import { convertFor, playedBy, takesOutfits, type PlayingTarget } from '../../../hosts/target';
import { say, t } from '../../../messages';
import { useProject } from '../../page/hooks';
import { OutfitSelect } from '../../parts/OutfitSelect';
import { useDressed } from '../../parts/useDressed';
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
  const project = useProject();
  const { losses } = useMemo(() => convertFor(target, project), [target, project]);
  const [chosen, setChosen] = useState(() => project.worn ?? outfitAt(project, new Date()));
  const dressed = useDressed(project, takesOutfits(target) ? chosen : OWN_LOOK);
  const pet = useMemo(
    () => dressed && playedBy(target, withLookAlone(dressed.project), dressed.cells),
    [target, dressed],
  );
  const fired = history.findLast(({ event }) => pet && stateOfEventIn(player, event, pet)) ?? AT_REST;
  const last = history.at(-1) ?? AT_REST;
  return (
    <section className="host-card" aria-label={say(target.name)}>
      <h3>{say(target.name)}</h3>
      <div data-backdrop="chosen">
        {pet && dressed ? (
          <HostPet target={target} pet={pet} cells={dressed.cells} settings={settings} fired={fired} />
        ) : (
          <div className="host-desk" />
        )}
      </div>
      {children}
      {last !== fired && <p className="field-hint">{t('stage.noEvent')}</p>}
      <div className="button-row">
        {takesOutfits(target) && <OutfitSelect value={chosen} onChange={setChosen} />}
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
          <li
            key={at}
            className={['loss.outfits', 'loss.extras'].includes(loss.key) ? undefined : 'field-error'}
          >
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
