import { readdirSync, readFileSync } from 'node:fs';
import { marked } from 'marked';
import type { Plugin } from 'vite';

const STYLE = `:root { color-scheme: light dark }
body { max-width: 800px; margin: 32px auto; padding: 0 16px; font: 16px/1.55 system-ui, sans-serif }
img { max-width: 100% } pre { overflow: auto } th, td { padding: 4px 12px 4px 0; text-align: left; vertical-align: top }`;

function pageOf(markdown: string, depth: number): string {
  const title = /^# (.*)/.exec(markdown)?.[1] ?? 'Petsmith';
  const body = marked.parse(markdown, { async: false }).replace(/(href="[^":]*)\.md/g, '$1.html');
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title><link rel="stylesheet" href="${'../'.repeat(depth)}style.css"><main>${body}</main></html>`;
}

/** Builds docs/ into the studio, so that a finding can link to its page with no network. */
export const manual: Plugin = {
  name: 'manual',
  generateBundle() {
    const emit = (name: string, source: string | Uint8Array): string =>
      this.emitFile({ type: 'asset', fileName: `manual/${name}`, source });
    emit('style.css', STYLE);
    for (const found of readdirSync('docs', { recursive: true, encoding: 'utf8' })) {
      const name = found.replaceAll('\\', '/');
      if (name.endsWith('.md'))
        emit(
          name.replace(/md$/, 'html'),
          pageOf(readFileSync(`docs/${name}`, 'utf8'), name.split('/').length - 1),
        );
      else if (name.endsWith('.webp')) emit(name, readFileSync(`docs/${name}`));
    }
  },
};
