import { Suspense, useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { Carried } from '../canvas/Carried';
import { editor } from '../page/editor';
import { usePet, useQuestion, useView } from '../page/hooks';
import { useLanguage } from '../page/language';
import { useFeatures } from '../parts/Slot';
import { useShortcuts } from '../parts/useShortcuts';
import { APP_COMMANDS } from './appCommands';
import { DropAnywhere } from './DropAnywhere';
import { FilePickers } from './FilePickers';
import { Notices } from './Notices';
import { TopBar } from './TopBar';
import { Welcome } from './Welcome';
import { useWorkspaceParts } from './workspaceParts';
import './shell.css';

/** `ready` settles once the pet that was last open is back, so that the welcome does not flash before it. */
export function App({ ready }: { readonly ready: Promise<void> }): ReactNode {
  const visit = usePet((pet) => pet?.visit);
  const hasPet = visit !== undefined;
  const language = useLanguage();
  const parts = useWorkspaceParts();
  const [isReady, setIsReady] = useState(false);
  useShortcuts(APP_COMMANDS);
  useEffect(() => void ready.then(() => setIsReady(true)), [ready]);

  return (
    <div key={language} className="app" data-screen={hasPet ? 'workspace' : 'welcome'}>
      <TopBar />
      {parts ? <parts.Workspace key={visit} /> : !hasPet && isReady && <Welcome />}
      <Notices hasReportLine={!!parts} />
      <FilePickers />
      <DropAnywhere />
      <Carried />
      <Dialogs />
    </div>
  );
}

function Dialogs(): ReactNode {
  const [features, dialog, { question }] = [useFeatures(), useView((view) => view.dialog), useQuestion()];
  const Shown = dialog && features.find(({ dialogs }) => dialogs?.[dialog])?.dialogs?.[dialog];
  const Asked =
    question &&
    (features.find(({ questions }) => questions?.[question.kind])?.questions?.[question.kind] as
      ComponentType<typeof question> | undefined);
  return (
    <>
      <Suspense>{Shown && <Shown key={dialog} onClose={editor.view.closeDialog} />}</Suspense>
      {Asked && <Asked {...question} />}
    </>
  );
}
