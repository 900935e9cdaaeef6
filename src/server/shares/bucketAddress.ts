export const BUCKET_STYLES = ['path', 'virtual-host'] as const;
export type BucketStyle = (typeof BUCKET_STYLES)[number];

export interface BucketPlace {
  /** Such as `https://s3.eu-west-1.amazonaws.com`. */
  readonly endpoint: string;
  readonly name: string;
  /** Left out, it is told from the endpoint. */
  readonly style?: BucketStyle;
}

/** Tencent COS and Alibaba OSS, which refuse a bucket's name in the path. */
const VIRTUAL_HOST_ONLY = /\.(myqcloud\.com|tencentcos\.cn|aliyuncs\.com)$/;

/** With no slash at its end. */
export function bucketAddress({ endpoint, name, style }: BucketPlace): string {
  const { protocol, host, hostname, pathname } = new URL(endpoint);
  const path = pathname.replace(/\/+$/, '');
  if ((style ?? (VIRTUAL_HOST_ONLY.test(hostname) ? 'virtual-host' : 'path')) === 'path')
    return `${protocol}//${host}${path}/${name}`;
  // Their consoles show the endpoint with the bucket's name already in it.
  return `${protocol}//${VIRTUAL_HOST_ONLY.test(hostname) && host.startsWith(`${name}.`) ? host : `${name}.${host}`}${path}`;
}
