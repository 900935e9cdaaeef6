import { isEqual, range } from 'es-toolkit';
import { useState } from 'react';
import type { Selection } from 'react-aria-components';

interface ListSelection {
  readonly selectedKeys: Selection;
  readonly onSelectionChange: (keys: Selection) => void;
}

/** For a list whose items are keyed by position. The list's own selection is handed back to it, since that knows where a Shift-click's range begins. */
export function usePositionSelection(
  selected: readonly number[],
  length: number,
  onChange: (positions: number[]) => void,
): ListSelection {
  const [own, setOwn] = useState<Selection>(new Set());
  const positionsIn = (keys: Selection): number[] =>
    range(length).filter((position) => keys === 'all' || keys.has(position));
  return {
    selectedKeys: isEqual(positionsIn(own), selected) ? own : new Set(selected),
    onSelectionChange: (keys) => {
      setOwn(keys);
      onChange(positionsIn(keys));
    },
  };
}
