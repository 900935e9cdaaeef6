// The files and folders that pets are linked to. A link lasts as long as the tab.
import { create } from 'zustand';

export interface LinkedFile {
  /** The pet's place in storage. */
  readonly petKey: string;
  readonly handle: FileSystemHandle;
}

export const useLinks = create<readonly LinkedFile[]>(() => []);

export const unlink = (link: LinkedFile): void =>
  useLinks.setState((links) => links.filter((each) => each !== link), true);
