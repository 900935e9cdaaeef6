/** Each swings about its root. */
export const JOINTED_KINDS = ['arm', 'leg', 'ear', 'tail', 'antenna', 'wing'] as const;
/** Each hangs from its root, and sways more the further down it is. */
export const HANGING_KINDS = ['hair', 'skirt'] as const;
export const LIMB_KINDS = [...JOINTED_KINDS, ...HANGING_KINDS] as const;

/** Drawings that take the place of the eyes or the mouth for a while. */
export const EXPRESSIONS = ['eyesClosed', 'eyesHappy', 'eyesSad', 'mouthOpen', 'mouthSad'] as const;
export const LAYER_KINDS = [
  'body',
  'head',
  'eye',
  'mouth',
  'fringe',
  'held',
  ...LIMB_KINDS,
  ...EXPRESSIONS,
] as const;

export const PLANS = ['biped', 'quadruped', 'blob', 'floating', 'seated'] as const;
export const MOODS = ['happy', 'sad'] as const;
export const MOUTHS = ['open', 'round', 'flat', 'frown'] as const;
export const MARKS = ['blush', 'sweat', 'tear'] as const;

export type Expression = (typeof EXPRESSIONS)[number];
export type LayerKind = (typeof LAYER_KINDS)[number];

export const isExpression = (kind: LayerKind): kind is Expression =>
  EXPRESSIONS.some((each) => each === kind);
export const hangs = ({ kind }: { readonly kind: string }): boolean =>
  HANGING_KINDS.some((each) => each === kind);
