import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { Carried } from '../canvas/Carried';
import { DropAnywhere } from '../features/importing/DropAnywhere';
import { FilePickers } from '../features/importing/FilePickers';
import { usePet } from '../model/document';
import { useLanguage } from '../model/language';
import { useQuestion } from '../model/questions';
import { closeDialog, useView } from '../model/view';
import { useShortcuts } from '../parts/useShortcuts';
import { APP_COMMANDS } from './appCommands';
import { Notices } from './Notices';
import { TopBar } from './TopBar';
import { Welcome } from './Welcome';
import { useWorkspaceParts } from './workspaceParts';
import './shell.css';

const MyPetsDialog = lazy(() => import('../features/myPets/MyPetsDialog'));
const QuestionDialog = lazy(() => import('./QuestionDialog'));
const IdeaDialog = lazy(() => import('../features/kit/IdeaDialog'));
const DrawDialog = lazy(() => import('../features/drawing/DrawDialog'));
const AddressDialog = lazy(() => import('../features/importing/AddressDialog'));

/** `ready` settles once the pet that was last open is back, so that the welcome does not flash before it. */
export function App({ ready }: { readonly ready: Promise<void> }): ReactNode {
  const visit = usePet((pet) => pet?.visit);
  const hasPet = visit !== undefined;
  const dialog = useView((view) => view.dialog);
  const isAsking = useQuestion((state) => state.question !== null);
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
      <Suspense>{isAsking && <QuestionDialog />}</Suspense>
      <Suspense>{dialog === 'myPets' && <MyPetsDialog onClose={closeDialog} />}</Suspense>
      <Suspense>
        {dialog === 'address' && <AddressDialog onClose={closeDialog} />}
        {dialog === 'idea' && <IdeaDialog onClose={closeDialog} />}
        {dialog === 'draw' && <DrawDialog onClose={closeDialog} />}
      </Suspense>
    </div>
  );
}
