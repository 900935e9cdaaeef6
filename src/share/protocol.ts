// What the share server and its clients agree on. The routes are listed in docs/deploying.md.

export const SHARES_PATH = 'api/shares';
export const SEALED_TYPE = 'application/octet-stream';

export interface ServerInfo {
  readonly service: 'petsmith-shares';
  readonly version: 1;
  /** The address that links are made with, when it is not the one that the artist is using. */
  readonly publicUrl: string | null;
  readonly mostUploadBytes: number;
  readonly lifeDays: number;
}

export interface Receipt {
  readonly id: string;
  /** Revokes the share. The server keeps only its hash. */
  readonly token: string;
  /** ISO 8601. */
  readonly expiresAt: string;
}

export type Refusal =
  | { readonly error: 'too-large'; readonly mostUploadBytes: number }
  | { readonly error: 'too-many'; readonly retrySeconds: number }
  | { readonly error: 'expired'; readonly expiresAt: string }
  | {
      readonly error: 'full' | 'revoked' | 'unknown' | 'wrong-token' | 'bad-upload' | 'unavailable' | 'newer';
    };

export const REFUSAL_STATUS = {
  'bad-upload': 400,
  'wrong-token': 403,
  unknown: 404,
  expired: 410,
  revoked: 410,
  'too-large': 413,
  'too-many': 429,
  newer: 501,
  unavailable: 503,
  full: 507,
} as const satisfies Record<Refusal['error'], number>;
