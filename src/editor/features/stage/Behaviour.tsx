import { clamp, uniq } from 'es-toolkit';
import { RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { COLUMNS, ROWS } from '../../../atlas/grid';
import type { Edit } from '../../../atlas/project';
import {
  blockOf,
  CHAIN_MODES,
  givenValue,
  hasBlock,
  modeOfChain,
  objectAt,
  sequenceOfChain,
  STATE_FIELDS,
  stateOfEvent,
  statesNamed,
  statesOf,
  USUAL_EVENTS,
  usualValues,
  type PointerEventName,
  type StateField,
} from '../../../hosts/animationBlock/block';
import { resetState, setChain, setInBlock, setStateField } from '../../../hosts/animationBlock/edits';
import example from '../../../hosts/animationBlock/example.json';
import { playedBy } from '../../../hosts/target';
import { codexMod } from '../../../hosts/targets/codexMod';
import { msg, t } from '../../../messages';
import { editor } from '../../page/editor';
import { useProject, useRendered } from '../../page/hooks';
import { Button, IconButton } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { NumberField } from '../../ui/NumberField';
import { Select } from '../../ui/Select';
import { ChainEditor } from './ChainEditor';
import './behaviour.css';

/** What the mod can play. */
const STATE_LIMITS: Record<StateField, [least: number, most: number]> = {
  row: [0, ROWS[1] - 1],
  count: [1, COLUMNS],
  durationMs: [1, Infinity],
  lastDurationMs: [1, Infinity],
  slowdown: [0.01, Infinity],
};

const change = (edit: Edit): void => editor.commit(msg('edit.behaviour'), edit);

export function Behaviour(): ReactNode {
  const project = useProject();
  const cells = useRendered((rendered) => rendered.cells);
  const [state, setState] = useState('idle');
  const block = blockOf(project.otherFields);
  const usual = usualValues(block, state, playedBy(codexMod, project, cells).isDrawn);
  const isEdited = (name: string): boolean =>
    name in objectAt(block, 'states') || name in objectAt(block, 'chains');
  const states = uniq([...statesOf(block), ...statesNamed(block)]);
  const options = states.map((value) => ({ value, label: value }));

  return (
    <section className="form behaviour" aria-label={t('behaviour.title')}>
      <h3>{t('behaviour.title')}</h3>
      <p className="field-hint">{t('behaviour.onlyMod')}</p>
      <div className="button-row">
        {hasBlock(project.otherFields) ? (
          <Button look="small" onPress={() => change(setInBlock([], undefined))}>
            {t('behaviour.remove')}
          </Button>
        ) : (
          <Button look="small" onPress={() => change(setInBlock([], example))}>
            {t('behaviour.example')}
          </Button>
        )}
      </div>
      <div className="form-row">
        <Select
          label={t('behaviour.state')}
          value={state}
          onChange={setState}
          options={states.map((value) => ({ value, label: isEdited(value) ? `${value} •` : value }))}
        />
        <IconButton
          icon={RotateCcw}
          label={t('command.reset')}
          isDisabled={!isEdited(state)}
          onPress={() => change(resetState(state))}
        />
      </div>
      <div className="behaviour-fields">
        {(Object.keys(STATE_FIELDS) as StateField[]).map((field) => (
          <NumberField
            key={field}
            label={t(`behaviour.${field}`)}
            decimals={field === 'slowdown' ? 2 : 0}
            value={givenValue(block, state, field) ?? usual[field]}
            onChange={(value) => change(setStateField(state, field, clamp(value, ...STATE_LIMITS[field])))}
          />
        ))}
      </div>
      {state !== 'idle' &&
        sequenceOfChain(block, state).length === 0 &&
        givenValue(block, state, 'slowdown') !== undefined && (
          <p className="field-hint">{t('behaviour.slowdownIgnored')}</p>
        )}
      <ChainEditor
        states={states}
        sequence={sequenceOfChain(block, state)}
        onChange={(sequence) => change(setChain(state, { sequence }))}
      />
      {state !== 'idle' && (
        <Select
          label={t('behaviour.mode')}
          value={modeOfChain(block, state)}
          onChange={(mode) => change(setChain(state, { mode }))}
          options={CHAIN_MODES.map((value) => ({ value, label: t(`behaviour.mode.${value}`) }))}
        />
      )}

      <h3 className="section-title">{t('behaviour.pointer')}</h3>
      <div className="behaviour-fields">
        {(Object.keys(USUAL_EVENTS) as PointerEventName[]).map((event) => (
          <Select
            key={event}
            label={t(`behaviour.${event}`)}
            value={stateOfEvent(block, event)}
            options={options}
            onChange={(next) => change(setInBlock(['events', event], next))}
          />
        ))}
      </div>
      <h3 className="section-title">{t('behaviour.everyState')}</h3>
      <div className="behaviour-fields">
        <NumberField
          label={t('behaviour.idleSlowdown')}
          decimals={2}
          value={usualValues(block, 'idle', () => false).slowdown}
          onChange={(value) => value > 0 && change(setInBlock(['idleSlowdown'], value))}
        />
      </div>
      <Checkbox
        label={t('behaviour.autoDetect')}
        isOn={block.autoDetectFrames !== false}
        onChange={(isOn) => change(setInBlock(['autoDetectFrames'], isOn))}
      />
    </section>
  );
}
