import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icon.tsx";

interface DialogProps {
  title: string;
  /** For two texts side by side. */
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** Modal. One that is opened from another lies over it, and closing it leads back there. */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} data-wide={wide} closedby="any" onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <button type="button" class="button square" aria-label="Close" onClick={() => dialog.current?.close()}>
          <Icon name="close" />
        </button>
      </header>
      {children}
    </dialog>
  );
}
