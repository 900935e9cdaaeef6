// Changes that the artist has begun and not applied. They belong to one pet, and outlive a closed panel or a reload.
import { attempt } from 'es-toolkit';
import { present } from '../../helpers/lists';
import type { PetRepository } from '../storage/repository';
import type { Session } from './session';
import { Store } from './store';

export type DraftName = 'manifest' | 'cuts';

const STORED_AS = 'petsmith.drafts';

type ByPet = Readonly<Record<string, Partial<Record<DraftName, unknown>> | undefined>>;

export class Drafts extends Store<ByPet> {
  constructor(
    private readonly session: Session,
    repository: PetRepository,
  ) {
    const [, stored] = attempt(() => JSON.parse(sessionStorage.getItem(STORED_AS) ?? '') as { state: ByPet });
    super(stored?.state ?? {});
    this.subscribe((state) => attempt(() => sessionStorage.setItem(STORED_AS, JSON.stringify({ state }))));
    repository.onClash((key, copyKey) =>
      this.set((drafts) => ({ [key]: undefined, [copyKey]: drafts[key] })),
    );
  }

  has(name: DraftName): boolean {
    return !!this.state[this.session.pet?.key ?? '']?.[name];
  }

  ofAllPets<Draft>(name: DraftName): Draft[] {
    return present(Object.values(this.state).map((drafts) => drafts?.[name] as Draft | undefined));
  }
}
