import { createStore, type StoreApi } from 'zustand/vanilla';

/** One part of the editor's state. React can follow it, and needs no part in it. */
export class Store<State> {
  readonly set: StoreApi<State>['setState'];
  readonly subscribe: StoreApi<State>['subscribe'];
  readonly getState: () => State;
  readonly getInitialState: () => State;

  constructor(initial: State) {
    ({
      setState: this.set,
      subscribe: this.subscribe,
      getState: this.getState,
      getInitialState: this.getInitialState,
    } = createStore(() => initial));
  }

  get state(): State {
    return this.getState();
  }
}
