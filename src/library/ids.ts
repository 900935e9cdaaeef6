// The build writes these out as plain unions in `ids.d.ts`, so that the published types need no other file.
export type { TargetId } from '../hosts/targets';
