// Pets that are already public somewhere. The visitor's browser fetches them; no server of ours does.
import { bytesOf } from '../helpers/bytes';
import { MANIFEST_FILE, SHEET_FILE } from '../hosts/packageFacts';
import { unpackerFor } from '../import/archives';
import type { InputFile } from '../import/file';
import { inMegabytes, LIMITS } from '../import/limits';
import { parseManifest } from '../import/manifest/parseManifest';
import { declaredSheetPath } from '../import/manifest/readFields';
import { normalisePath } from '../helpers/paths';
import { HEAD_BYTES } from '../import/readers/formats';
import { msg, Problem, type Message } from '../messages';
import { imageFormatOf } from '../pixels/imageHeader';

const GITHUB_PAGE = /^\/([^/]+)\/([^/]+?)(?:\.git)?(?:\/(tree|blob|raw)\/(.+?))?\/?$/;
/** Pages may fetch plain http only from here: see the Content-Security-Policy. */
const LOOPBACK = ['localhost', '127.0.0.1'];
const GITHUB_FILES = 'raw.githubusercontent.com';
/** What GitHub serves there in place of a file that is kept in Git LFS. */
const LFS_POINTER = 'version https://git-lfs';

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
  return new URL(`https://${GITHUB_FILES}/${owner}/${repository}/${file}`);
}

/** A zip or a picture, or a manifest with the sheet that it names. */
export async function fetchHostedPet(address: string, signal?: AbortSignal): Promise<InputFile[]> {
  const url = fileAddressOf(address);
  const { blob, foundAt } = await download(url, signal);
  const file = { path: nameOf(url), blob };
  const head = await bytesOf(file.blob.slice(0, HEAD_BYTES));
  if (unpackerFor(file.path, head) || imageFormatOf(head)) return [file];
  if (/^\s*</.test(new TextDecoder().decode(head))) throw new Problem(msg('hosted.webPage', { address }));

  const sheetPath = normalisePath(declaredSheetPath((await parseManifest(file)).fields) ?? SHEET_FILE);
  const parts = sheetPath.split('/');
  if (parts.includes('..')) throw new Problem(msg('hosted.outside', { path: sheetPath }));
  const beside = (manifest: URL): Promise<Downloaded> =>
    download(new URL(parts.map(encodeURIComponent).join('/'), manifest), signal);
  // A redirect may lead to a folder that has moved, or to a signed address that has no neighbours.
  const sheet = await beside(url).catch((error: Error) =>
    foundAt.href === url.href ? Promise.reject(error) : beside(foundAt).catch(() => Promise.reject(error)),
  );
  const folder = nameOf(new URL('.', url));
  return [
    { path: `${folder}/${MANIFEST_FILE}`, blob: file.blob },
    { path: `${folder}/${sheetPath}`, blob: sheet.blob },
  ];
}

function nameOf({ pathname }: URL): string {
  const name = pathname.split('/').findLast(Boolean) ?? '';
  // Unlike decodeURIComponent, this does not throw on a stray percent sign.
  return new URLSearchParams(`name=${name.replace(/[+&]/g, encodeURIComponent)}`).get('name') ?? '';
}

interface Downloaded {
  readonly blob: Blob;
  /** After any redirects. */
  readonly foundAt: URL;
}

async function download(url: URL, signal?: AbortSignal): Promise<Downloaded> {
  const init = { credentials: 'omit', referrerPolicy: 'no-referrer', signal } as const;
  const response = await fetch(url, init).catch(() => null);
  if (!response) {
    // A browser hides why a fetch failed. If the host answers a request that we may not read, it was CORS.
    const answers = await fetch(url, { ...init, method: 'HEAD', mode: 'no-cors' }).catch(() => null);
    signal?.throwIfAborted();
    // GitHub lets every page read its files, so there it is a refusal that the page may not read.
    const refused = url.host === GITHUB_FILES ? 'hosted.limited' : 'hosted.cors';
    throw new Problem(msg(answers ? refused : 'link.unreachable', { host: url.host }));
  }
  if (!response.ok) throw new Problem(reasonFor(response, url));
  const blob = await bodyOf(response, url);
  if (url.host === GITHUB_FILES && (await blob.slice(0, LFS_POINTER.length).text()) === LFS_POINTER)
    return download(new URL(`https://media.githubusercontent.com/media${url.pathname}`), signal);
  return { blob, foundAt: response.redirected ? new URL(response.url) : url };
}

/** GitHub tells of a rate limit with 403 or 429, and with a wait or the time when it ends. */
function reasonFor({ status, headers }: Response, { href: address, host }: URL): Message {
  const isSpent = headers.get('x-ratelimit-remaining') === '0';
  if (status === 429 || (status === 403 && (isSpent || headers.has('retry-after')))) {
    const seconds = Number(
      headers.get('retry-after') ?? Number(headers.get('x-ratelimit-reset')) - Date.now() / 1000,
    );
    return seconds > 0
      ? msg('hosted.limitedFor', { host, count: Math.ceil(seconds / 60) })
      : msg('hosted.limited', { host });
  }
  return status === 404 && host === GITHUB_FILES
    ? msg('hosted.notOnGitHub', { address })
    : msg('hosted.status', { address, status });
}

async function bodyOf(response: Response, url: URL): Promise<Blob> {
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
