// Controls that show their edit as they are dragged, and commit it as one step when they are let go.
import { noop } from 'es-toolkit';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import type { Edit } from '../../atlas/project';
import { roundTo } from '../../helpers/numbers';
import type { Message } from '../../messages';
import { hexOf, parseHex, type Colour } from '../../pixels/colour';
import type { commitWithRoom } from '../model/verbs/commitWithRoom';
import { editor } from '../page/editor';
import { Slider } from '../ui/Slider';

interface Live<Value> {
  readonly label: string;
  readonly value: Value;
  /** Without one, nothing shows until it is let go. */
  readonly editFor?: (value: Value) => Edit;
  readonly onSettle: (value: Value) => void;
}

/** React's `onChange` fires all through a drag. The browser's own `change` fires when that ends. */
function useLive<Value>({ value, editFor, onSettle }: Live<Value>, read: (input: HTMLInputElement) => Value) {
  const [dragged, setDragged] = useState<Value | null>(null);
  const holder = useRef<HTMLDivElement>(null);
  const settle = useEffectEvent(({ target }: Event): void => {
    onSettle(read(target as HTMLInputElement));
    setDragged(null);
    editor.rendered.showDraft(null);
  });
  useEffect(() => {
    const listening = new AbortController();
    holder.current?.addEventListener('change', settle, listening);
    return () => {
      listening.abort();
      editor.rendered.showDraft(null);
    };
  }, []);
  const onInput = ({ target }: SyntheticEvent): void => {
    const next = read(target as HTMLInputElement);
    setDragged(next);
    editor.rendered.showDraft(editFor?.(next) ?? null);
  };
  // A drag that ends where it began, or a picker that is cancelled, fires no `change`.
  const onBlur = (): void => {
    if (dragged === null) return;
    setDragged(null);
    editor.rendered.showDraft(null);
  };
  return { shown: dragged ?? value, holding: { ref: holder, className: 'live', onInput, onBlur } };
}

interface SliderProps extends Live<number> {
  readonly least?: number;
  readonly most: number;
  readonly step?: number;
  readonly unit?: string;
  /** What the value that is showing would mean. */
  readonly hintFor?: (value: number) => string;
}

export function LiveSlider({ least = 0, most, step, unit = '', hintFor, ...live }: SliderProps): ReactNode {
  const { shown, holding } = useLive(live, (input) => input.valueAsNumber);
  return (
    <div {...holding}>
      <Slider
        label={live.label}
        value={shown}
        least={least}
        most={most}
        step={step}
        text={`${roundTo(shown, 1)}${unit}`}
        onChange={noop}
      />
      {hintFor && <p className="field-hint">{hintFor(shown)}</p>}
    </div>
  );
}

export function LiveColour(live: Live<Colour>): ReactNode {
  const { shown, holding } = useLive(live, (input) => parseHex(input.value));
  return (
    <div {...holding}>
      <label className="colour-field">
        <span>{live.label}</span>
        <input type="color" aria-label={live.label} value={hexOf(shown)} onChange={noop} />
        <span aria-hidden>{hexOf(shown)}</span>
      </label>
    </div>
  );
}

/** The two handlers of a live control, for an edit that needs nothing more. */
export function editing<Value>(
  label: Message,
  editFor: (value: Value) => Edit,
  commitBy?: typeof commitWithRoom,
): Pick<Live<Value>, 'editFor' | 'onSettle'> {
  return {
    editFor,
    onSettle: (value) =>
      commitBy ? commitBy(editor, label, editFor(value)) : editor.commit(label, editFor(value)),
  };
}
