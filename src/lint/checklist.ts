import { isError, type Finding, type Linted, type RuleId } from './finding';

/** Items 1 to 5 of the producer checklist in qwen-audio-agent's skin protocol. Item 6 is the artist's call. */
export const CHECKLIST = [
  {
    key: 'atlas',
    rules: [
      'sheet-size',
      'sprite-version',
      'leftover-background',
      'sheet-format',
      'opaque-background',
      'unsure-cut',
      'empty-cell',
      'empty-neutral',
      'spare-cell',
    ],
  },
  { key: 'names', rules: ['unknown-action'] },
  { key: 'rows', rules: ['frame-outside-row', 'invalid-index'] },
  { key: 'fps', rules: ['implausible-fps', 'invalid-fps'] },
  { key: 'loop', rules: ['loop-or-fallback'] },
] as const;

type Standing = 'error' | 'warning' | 'dismissed' | 'passed';

/** Waving a finding away does not make its item true. */
export function standingOf(rules: readonly RuleId[], { findings, dismissed }: Linted): Standing {
  const isUnder = ({ rule }: Finding): boolean => rules.includes(rule);
  if (findings.some(isUnder)) return findings.filter(isUnder).some(isError) ? 'error' : 'warning';
  return dismissed.some(isUnder) ? 'dismissed' : 'passed';
}
