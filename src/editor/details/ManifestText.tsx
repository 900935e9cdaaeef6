import { useCallback, useState, type ReactNode } from 'react';
import { formatJson, manifestOf } from '../../export/manifest';
import { MANIFEST_FILE } from '../../hosts/packageFacts';
import { msg, say, t } from '../../messages';
import { commit, useProject } from '../state/document';
import { Button } from '../ui/Button';
import { useComputed } from '../ui/useComputed';

/** `pet.json` as it will be written. What is typed goes through the same reader as an imported file. */
export function ManifestText(): ReactNode {
  const project = useProject();
  const [draft, setDraft] = useState<string | null>(null);
  const { layout, details } = project;
  const read = useComputed(
    useCallback(async () => {
      if (draft === null) return null;
      const [{ parseManifest }, { readFields }] = await Promise.all([
        import('../../import/manifest/parseManifest'),
        import('../../import/manifest/readFields'),
      ]);
      const parsed = await parseManifest({ path: MANIFEST_FILE, blob: new Blob([draft]) });
      const { notes, ...contents } = await readFields(parsed.fields, layout, details.id);
      return { contents, notes: [...parsed.notes, ...notes] };
    }, [draft, layout, details.id]),
  );
  const text = draft ?? formatJson(manifestOf(project));
  const { value, problem } = read;
  const apply = (): void => {
    commit(msg('edit.details'), (current) => ({ ...current, ...value?.contents }));
    setDraft(null);
  };
  return (
    <div className="field">
      <h3 className="section-title">{MANIFEST_FILE}</h3>
      <div className="code-editor">
        <pre aria-hidden>
          {text.split('\n').map((line, at) => (
            <span key={at} data-wrong={at + 1 === problem?.slots?.line}>
              {line || ' '}
            </span>
          ))}
        </pre>
        <textarea
          aria-label={MANIFEST_FILE}
          aria-invalid={!!problem}
          spellCheck={false}
          value={text}
          onChange={({ target }) => setDraft(target.value)}
        />
      </div>
      {problem && (
        <p className="field-error" role="alert">
          {say(problem)}
        </p>
      )}
      {value?.notes.map((note, at) => (
        <p key={at} className="field-hint">
          {say(note)}
        </p>
      ))}
      {draft !== null && (
        <div className="button-row">
          <Button look="primary small" isDisabled={!value || read.isStale} onPress={apply}>
            {t('cuts.apply')}
          </Button>
          <Button look="small" onPress={() => setDraft(null)}>
            {t('ui.cancel')}
          </Button>
        </div>
      )}
    </div>
  );
}
