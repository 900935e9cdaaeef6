// What an extra action is for, to a host that has states of its own to fill. The names are Clawd on Desk's.

/** A `pastime` is played now and then while the pet idles. */
export const EXTRA_ROLES = [
  'pastime',
  'sleeping',
  'yawning',
  'dozing',
  'collapsing',
  'waking',
  'sweeping',
  'carrying',
  'juggling',
  'annoyed',
] as const;
export type ExtraRole = (typeof EXTRA_ROLES)[number];

/** In the order that they are tried, so that “fall asleep” is not the sleep itself. */
const ROLE_WORDS: [ExtraRole, RegExp][] = [
  ['collapsing', /collaps|fall\w*[ _-]?asleep|入睡/],
  ['waking', /(?<![a-z])wak(e|ing)|醒|起き/],
  ['yawning', /yawn|哈欠|あくび|하품/],
  ['dozing', /doz(e|ing)|drows|瞌睡|打盹|うとうと/],
  ['sleeping', /sleep|(?<![a-z])nap|zzz|睡|寝|眠|잠자|수면/],
  ['sweeping', /sweep|扫|掃/],
  ['carrying', /carry|搬|運ぶ/],
  ['juggling', /juggl|杂耍/],
  ['annoyed', /annoy|angry|生气|怒/],
];

/** What the artist has chosen, or else what its name says. */
export const roleOf = ({
  name,
  playsAs,
}: {
  readonly name: string;
  readonly playsAs?: ExtraRole;
}): ExtraRole => playsAs ?? ROLE_WORDS.find(([, words]) => words.test(name.toLowerCase()))?.[0] ?? 'pastime';
