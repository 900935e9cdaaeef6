import type { Finding, RuleId } from './finding';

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

export function findingsUnder(item: { rules: readonly RuleId[] }, findings: readonly Finding[]): Finding[] {
  return findings.filter((finding) => item.rules.includes(finding.rule));
}
