/** A ref for what replaces a button that was just pressed, so that the keyboard's place is not lost. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus()
