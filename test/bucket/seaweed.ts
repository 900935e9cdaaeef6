import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as wait } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { range } from 'es-toolkit';
import { scratchFolder, type Served } from '../support/cli';

export const KEYS = { AWS_ACCESS_KEY_ID: 'petsmith', AWS_SECRET_ACCESS_KEY: 'only-for-tests' };
const PORT_FLAGS = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [
  `-${part}.port`,
  `-${part}.port.grpc`,
]);

async function freePorts(count: number): Promise<number[]> {
  const servers = range(count).map(() => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** A seaweedfs server on loopback, with one empty bucket that needs KEYS. */
export async function startSeaweed(bucket: string): Promise<Served> {
  const ports = await freePorts(PORT_FLAGS.length);
  const folder = scratchFolder();
  const flags = [
    `-dir=${folder}`,
    '-ip=127.0.0.1',
    '-ip.bind=127.0.0.1',
    '-master.telemetry=false',
    '-master.volumeSizeLimitMB=64',
    '-s3',
    '-s3.domainName=localhost',
    '-s3.port.iceberg=0',
    ...PORT_FLAGS.map((flag, at) => `${flag}=${ports[at]}`),
  ];
  const child = spawn(process.env.WEED ?? 'weed', ['server', ...flags], {
    cwd: folder,
    env: { ...process.env, ...KEYS },
    stdio: 'ignore',
  });
  await once(child, 'spawn');
  const closed = once(child, 'close');
  const address = `http://127.0.0.1:${ports[0]}/`;
  const client = new AwsClient({
    accessKeyId: KEYS.AWS_ACCESS_KEY_ID,
    secretAccessKey: KEYS.AWS_SECRET_ACCESS_KEY,
    service: 's3',
    retries: 0,
  });
  while (!(await client.fetch(address + bucket, { method: 'PUT' }).catch(() => null))?.ok) {
    if (child.exitCode !== null) throw new Error(`seaweedfs stopped with code ${child.exitCode}`);
    await wait(250);
  }
  return { address, stop: async () => void (child.kill('SIGKILL'), await closed) };
}
