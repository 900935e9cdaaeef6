import { isEqual } from 'es-toolkit';
import { useCallback, type ReactNode } from 'react';
import { takeUpCredits } from '../../../atlas/credits';
import type { Project } from '../../../atlas/project';
import { formatJson, manifestOf } from '../../../export/manifest';
import { withChanges, type JsonObject } from '../../../helpers/json';
import { MANIFEST_FILE } from '../../../hosts/packageFacts';
import { parseManifest } from '../../../import/manifest/parseManifest';
import { readFields } from '../../../import/manifest/readFields';
import { msg, say, t, type Message } from '../../../messages';
import { editor } from '../../page/editor';
import { useDraft, useProject } from '../../page/hooks';
import { Button } from '../../ui/Button';
import { useComputed } from '../../ui/useComputed';

interface Draft {
  /** The manifest as it was when typing began. */
  readonly base: JsonObject;
  readonly text: string;
}

/** The project with what was typed, which goes through the same reader as an imported file. Later edits stay. */
async function withDraft(
  project: Project,
  { base, text }: Draft,
): Promise<{ project: Project; notes: Message[] }> {
  const parsed = await parseManifest({ path: MANIFEST_FILE, blob: new Blob([text]) });
  const shown = manifestOf(project);
  const fields = withChanges(shown, base, parsed.fields);
  const { notes, ...contents } = await readFields(fields, project.layout, project.details.id);
  return {
    project: takeUpCredits(shown.credits)({ ...project, ...contents }),
    notes: [...parsed.notes, ...notes],
  };
}

/** `pet.json` as it will be written. */
export function ManifestText(): ReactNode {
  const project = useProject();
  const [draft, setDraft] = useDraft<Draft>('manifest');
  const read = useComputed(useCallback(async () => draft && withDraft(project, draft), [draft, project]));
  const manifest = manifestOf(project);
  const text = draft?.text ?? formatJson(manifest);
  const { value, problem } = read;
  const apply = async (): Promise<void> => {
    if (draft && (await editor.commitWorkedOut(msg('edit.details'), (current) => withDraft(current, draft))))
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
          data-draft={draft ? true : undefined}
          onChange={({ target }) => setDraft({ base: draft?.base ?? manifest, text: target.value })}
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
      {draft && !isEqual(draft.base, manifest) && <p className="field-hint">{t('details.draftBehind')}</p>}
      {draft && (
        <div className="button-row">
          <Button
            look="primary small"
            isDisabled={!value || read.isStale}
            onPress={() => editor.perform(apply)}
          >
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
