import { declaredTracks } from '../../hosts/requirements/animations';
import { msg, shortList } from '../../messages';
import { mendedByExport } from '../exportFix';
import { defineRule } from '../rule';

export const loopOrFallback = defineRule({
  id: 'loop-or-fallback',
  check: ({ facts }) => {
    const names = declaredTracks(facts)
      .filter(([, track]) => 'loop' in track || 'fallback' in track)
      .map(([name]) => name);
    if (names.length === 0) return [];
    return [
      { severity: 'error', message: msg('lint.loop', { tracks: shortList(names) }), fixes: [mendedByExport] },
    ];
  },
});
