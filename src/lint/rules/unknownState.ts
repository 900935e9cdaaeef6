import { blockOf, KNOWN_STATES, statesNamed, statesOf } from '../../hosts/animationBlock/block';
import { msg } from '../../messages';
import { defineRule, type Report } from '../rule';

export const unknownState = defineRule({
  id: 'unknown-state',
  check: ({ project }) => {
    const block = blockOf(project.otherFields);
    const named = statesNamed(block);
    const undefinedStates = named.filter((state) => !statesOf(block).includes(state));
    const unreached = statesOf(block).filter(
      (state) => !KNOWN_STATES.includes(state) && !named.includes(state),
    );
    return [
      ...undefinedStates.map((state): Report => ({
        severity: 'warning',
        message: msg('lint.unknownState', { state }),
      })),
      ...unreached.map((state): Report => ({
        severity: 'warning',
        message: msg('lint.unreachedState', { state }),
      })),
    ];
  },
});
