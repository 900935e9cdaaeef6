/** What a pet is shown on. Each has a `[data-backdrop]` rule in theme.css. */
export const BACKDROPS = ['checker', 'light', 'dark'] as const;
export type Backdrop = (typeof BACKDROPS)[number];
