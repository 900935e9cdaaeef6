import { homedir } from 'node:os';
import { join } from 'node:path';
import { MEGABYTE } from '../../import/limits';
import { msg, Problem, t } from '../../messages';
import type { BucketStyle } from '../../server/shares/bucketAddress';
import { bucketStore } from '../../server/shares/bucketStore';
import { folderStore } from '../../server/shares/folderStore';
import type { Store } from '../../server/shares/store';
import { startServer } from '../../server/startServer';
import { STUDIO_FOLDER } from '../builtFiles';
import { EXIT, print, type ExitCode } from '../terminal';

export interface StudioOptions {
  readonly port: number;
  readonly host: string;
  readonly publicUrl?: string;
  readonly store?: string;
  readonly s3Bucket?: string;
  readonly s3Endpoint?: string;
  readonly s3Region: string;
  readonly s3Style?: BucketStyle;
  readonly maxUploadMb: number;
  readonly uploadsPerHour: number;
  readonly quotaMb: number;
  readonly lifeDays: number;
  readonly trustProxy?: boolean;
}

export async function studio(options: StudioOptions): Promise<ExitCode> {
  const { address } = await startServer({
    ...options,
    studioFolder: STUDIO_FOLDER,
    store: storeOf(options),
    publicUrl: options.publicUrl ?? null,
    mostUploadBytes: options.maxUploadMb * MEGABYTE,
    quotaBytes: options.quotaMb * MEGABYTE,
    trustProxy: options.trustProxy ?? false,
  });
  print(t('cli.serving', { address }));
  return EXIT.fine;
}

function storeOf(options: StudioOptions): Store {
  const { store, s3Bucket: name, s3Endpoint: endpoint, s3Region: region, s3Style: style } = options;
  const {
    XDG_DATA_HOME,
    AWS_ACCESS_KEY_ID: accessKeyId,
    AWS_SECRET_ACCESS_KEY: secretAccessKey,
  } = process.env;
  if (name === undefined && endpoint === undefined) {
    return folderStore(
      store ?? join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'petsmith', 'shares'),
    );
  }
  if (!name || !endpoint || !accessKeyId || !secretAccessKey) throw new Problem(msg('cli.bucketNeeds'));
  if (style === 'virtual-host' && /^https?:\/\/(\[|[\d.]+[:/])/.test(endpoint))
    throw new Problem(msg('cli.bucketNeedsName', { endpoint }));
  return bucketStore({
    style,
    name,
    endpoint,
    region,
    accessKeyId,
    secretAccessKey,
    sessionToken: process.env.AWS_SESSION_TOKEN,
  });
}
