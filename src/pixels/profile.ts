import type { Pixels } from './pixels';

/** An ICC profile, or a space by its code points in ITU-T H.273. */
export type Profile =
  { readonly icc: Uint8Array } | { readonly primaries: number; readonly transfer: number };

export const iccProfile = (icc: Uint8Array | null | undefined): Profile | undefined =>
  icc?.length ? { icc } : undefined;

/** Changes a picture's colours in place. */
export type Recolouring = (picture: Pixels) => void;
