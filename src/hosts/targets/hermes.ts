// Source: NousResearch/hermes-agent, agent/pet/constants.py at 1f8d33b, store.py at 015461c and state.py at a1dcfac.
import { hermesPlayer } from '../players/hermes';
import { isOlderHermesSize, layoutOfSize } from '../../atlas/grid';
import { msg } from '../../messages';
import { formatAmong, hasSheet, sizeOfDeclaredLayout } from '../requirements/sheet';
import { defineHost, type Requirement } from '../target';

/** It goes by the sheet's shape, and never by the manifest's version. */
const isKnownGrid: Requirement = (facts) =>
  facts.sheet && (layoutOfSize(facts.sheet) || isOlderHermesSize(facts.sheet))
    ? null
    : sizeOfDeclaredLayout(facts);

export const hermes = defineHost({
  id: 'hermes',
  name: msg('target.hermes'),
  requirements: [hasSheet, formatAmong('webp', 'png'), isKnownGrid],
  player: hermesPlayer,
  install: msg('install.hermes'),
});
