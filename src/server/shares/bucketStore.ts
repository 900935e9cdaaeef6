import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import { AwsClient } from 'aws4fetch';
import { XMLParser } from 'fast-xml-parser';
import pLimit from 'p-limit';
import { bucketAddress, type BucketPlace } from './bucketAddress';
import type { Store } from './store';

interface Bucket extends BucketPlace {
  readonly region: string;
  readonly accessKeyId: string;
  readonly secretAccessKey: string;
  readonly sessionToken?: string;
}

interface Listing {
  readonly ListBucketResult: {
    readonly Contents?: readonly { Key: string; Size: string }[];
    readonly IsTruncated?: string;
    readonly NextContinuationToken?: string;
  };
}

const PREFIX = 'shares/';
const TIMEOUT_MS = 60_000;
const xml = new XMLParser({ parseTagValue: false, isArray: (tag) => tag === 'Contents' });

/** Any S3-compatible bucket. */
export function bucketStore({ endpoint, name, style, ...credentials }: Bucket): Store {
  const client = new AwsClient({ ...credentials, service: 's3', retries: 4 });
  const root = bucketAddress({ endpoint, name, style });
  // A request that can be tried again holds its whole body, several times over.
  const inTurn = pLimit(1);

  /** Null when the bucket has no such object. */
  async function ask(path: string, init: RequestInit = {}): Promise<Response | null> {
    const response = await client.fetch(root + path, { signal: AbortSignal.timeout(TIMEOUT_MS), ...init });
    if (response.ok) return response;
    const code = /<Code>(\w+)</.exec(await response.text())?.[1];
    if (code === 'NoSuchKey') return null;
    throw new Error(`${response.status} ${code ?? response.statusText}`);
  }

  return {
    draftsFolder: tmpdir(),
    put: (id, draft) =>
      inTurn(async () => {
        const response = await ask(`/${PREFIX}${id}`, { method: 'PUT', body: await readFile(draft) });
        await response?.body?.cancel();
      }),
    get: async (id) => {
      // A visitor may be slow to take the body, so only the answer is timed.
      const stop = new AbortController();
      const timer = setTimeout(() => stop.abort(), TIMEOUT_MS);
      const response = await ask(`/${PREFIX}${id}`, { signal: stop.signal }).finally(() =>
        clearTimeout(timer),
      );
      return response?.body ? Readable.fromWeb(response.body as ReadableStream) : null;
    },
    remove: async (id) => void (await ask(`/${PREFIX}${id}`, { method: 'DELETE' })),
    list: async () => {
      const sizes = new Map<string, number>();
      const query = new URLSearchParams({ 'list-type': '2', prefix: PREFIX });
      for (;;) {
        const page = (xml.parse((await (await ask(`?${query.toString()}`))?.text()) ?? '') as Listing)
          .ListBucketResult;
        for (const { Key, Size } of page.Contents ?? []) sizes.set(Key.slice(PREFIX.length), Number(Size));
        if (page.IsTruncated !== 'true' || !page.NextContinuationToken) return sizes;
        query.set('continuation-token', page.NextContinuationToken);
      }
    },
  };
}
