import type { ComponentProps, KeyboardEvent, ReactNode } from 'react'

type FormProps = Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit(): void }

function submitOnShortcut(event: KeyboardEvent<HTMLFormElement>): void {
  if (event.key !== 'Enter' || !(event.metaKey || event.ctrlKey)) return
  event.preventDefault()
  event.currentTarget.querySelector<HTMLElement>('[type=submit]')?.click()
}

/** Always a POST, so that no message or password can end up in an address. */
export function Form({ onSubmit, className = '', ...props }: FormProps): ReactNode {
  return (
    <form
      {...props}
      method="post"
      noValidate
      className={`flex flex-col gap-4 ${className}`}
      onKeyDown={submitOnShortcut}
      onSubmit={(event) => {
        event.preventDefault()
        onSubmit()
      }}
    />
  )
}
