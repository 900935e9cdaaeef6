// Pets that are already public somewhere. The visitor's browser fetches them; no server of ours does.
import { bytesOf } from '../helpers/bytes';
import { MANIFEST_FILE, SHEET_FILE } from '../hosts/packageFacts';
import type { InputFile } from '../import/file';
import { inMegabytes, LIMITS } from '../import/limits';
import { parseManifest } from '../import/manifest/parseManifest';
import { declaredSheetPath } from '../import/manifest/readFields';
import { normalisePath } from '../import/paths';
import { msg, Problem } from '../messages';
import { hasText, imageFormatOf } from '../pixels/imageHeader';

const GITHUB_PAGE = /^\/([^/]+)\/([^/]+?)(?:\.git)?(?:\/(tree|blob|raw)\/(.+?))?\/?$/;
/** Pages may fetch plain http only from here: see the Content-Security-Policy. */
const LOOPBACK = ['localhost', '127.0.0.1'];

/** The file to fetch for an address as people copy it, which may be a folder or one of GitHub's pages. */
export function fileAddressOf(text: string): URL {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : null;
  if (!url || !(url.protocol === 'https:' || (url.protocol === 'http:' && LOOPBACK.includes(url.hostname)))) {
    throw new Problem(msg('hosted.notAddress', { address: text }));
  }
  const page = /^(www\.)?github\.com$/.test(url.hostname) && GITHUB_PAGE.exec(url.pathname);
  if (!page) return url.pathname.endsWith('/') ? new URL(MANIFEST_FILE, url) : url;
  const [, owner, repository, view = 'tree', path = 'HEAD'] = page;
  const file = view === 'tree' ? `${path}/${MANIFEST_FILE}` : path;
  return new URL(`https://raw.githubusercontent.com/${owner}/${repository}/${file}`);
}

/** A zip or a picture, or a manifest with the sheet that it names. */
export async function fetchHostedPet(address: string, signal?: AbortSignal): Promise<InputFile[]> {
  const url = fileAddressOf(address);
  const file = { path: nameOf(url), blob: await download(url, signal) };
  const head = await bytesOf(file.blob.slice(0, 64));
  if (hasText(head, 0, 'PK') || imageFormatOf(head)) return [file];
  if (/^\s*</.test(new TextDecoder().decode(head))) throw new Problem(msg('hosted.webPage', { address }));

  const sheetPath = normalisePath(declaredSheetPath((await parseManifest(file)).fields) ?? SHEET_FILE);
  const parts = sheetPath.split('/');
  if (parts.includes('..')) throw new Problem(msg('hosted.outside', { path: sheetPath }));
  const sheet = await download(new URL(parts.map(encodeURIComponent).join('/'), url), signal);
  const folder = nameOf(new URL('.', url));
  return [
    { path: `${folder}/${MANIFEST_FILE}`, blob: file.blob },
    { path: `${folder}/${sheetPath}`, blob: sheet },
  ];
}

function nameOf({ pathname }: URL): string {
  const name = pathname.split('/').findLast(Boolean) ?? '';
  // Unlike decodeURIComponent, this does not throw on a stray percent sign.
  return new URLSearchParams(`name=${name.replace(/[+&]/g, encodeURIComponent)}`).get('name') ?? '';
}

async function download(url: URL, signal?: AbortSignal): Promise<Blob> {
  const init = { credentials: 'omit', referrerPolicy: 'no-referrer', signal } as const;
  const response = await fetch(url, init).catch(() => null);
  if (!response) {
    // A browser hides why a fetch failed. If the host answers a request that we may not read, it was CORS.
    const answers = await fetch(url, { ...init, method: 'HEAD', mode: 'no-cors' }).catch(() => null);
    signal?.throwIfAborted();
    throw new Problem(msg(answers ? 'hosted.cors' : 'link.unreachable', { host: url.host }));
  }
  if (!response.ok) throw new Problem(msg('hosted.status', { address: url.href, status: response.status }));

  const chunks: BlobPart[] = [];
  const reader = response.body?.getReader();
  for (let bytes = 0, chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    chunks.push(chunk.value);
    if ((bytes += chunk.value.length) <= LIMITS.fileBytes) continue;
    await reader?.cancel();
    throw new Problem(msg('file.tooLarge', { file: url.href, most: inMegabytes(LIMITS.fileBytes) }));
  }
  return new Blob(chunks);
}
