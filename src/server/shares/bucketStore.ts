import { AwsClient } from 'aws4fetch';
import { XMLParser } from 'fast-xml-parser';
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

  /** Null when the bucket has no such object. */
  async function ask(path: string, init: RequestInit = {}): Promise<Response | null> {
    const response = await client.fetch(root + path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.ok) return response;
    const code = /<Code>(\w+)</.exec(await response.text())?.[1];
    if (code === 'NoSuchKey') return null;
    throw new Error(`${response.status} ${code ?? response.statusText}`);
  }

  return {
    put: async (id, body) => void (await ask(`/${PREFIX}${id}`, { method: 'PUT', body })),
    get: async (id) => {
      const response = await ask(`/${PREFIX}${id}`);
      return response && new Uint8Array(await response.arrayBuffer());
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
