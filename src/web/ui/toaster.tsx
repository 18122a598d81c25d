import { CircleAlert, CircleCheck, X } from 'lucide-react'
import { Toast } from 'radix-ui'
import type { ReactNode } from 'react'
import { dismissToast, useCurrentToast } from './toast.js'

/** Toasts sit at the top, clear of a phone's keyboard, the navigation and the buttons that send and copy. */
export function Toaster(): ReactNode {
  const toast = useCurrentToast()
  const Icon = toast?.isError ? CircleAlert : CircleCheck
  return (
    <Toast.Provider swipeDirection="right" swipeThreshold={50}>
      {toast && (
        <Toast.Root
          key={toast.id}
          open={toast.isOpen}
          onOpenChange={dismissToast}
          duration={toast.durationMs}
          type={toast.isError ? 'foreground' : 'background'}
          className={`pointer-events-auto flex animate-arrive items-start gap-3 rounded-field pl-4 shadow-float data-[swipe=move]:translate-x-(--radix-toast-swipe-move-x) ${toast.isError ? 'bg-red text-paper' : 'bg-ink text-paper'}`}
        >
          <Icon className="mt-3.5 size-5 shrink-0" />
          <div className="min-w-0 flex-1 py-3 wrap-anywhere">
            <Toast.Title className="font-bold">{toast.title}</Toast.Title>
            {toast.text && <Toast.Description className="line-clamp-4 text-sm">{toast.text}</Toast.Description>}
          </div>
          <Toast.Close
            aria-label="Dismiss"
            className="grid size-12 place-items-center rounded-field -outline-offset-4 outline-paper"
          >
            <X className="size-4" />
          </Toast.Close>
        </Toast.Root>
      )}
      <Toast.Viewport
        hotkey={['F8']}
        className="pointer-events-none fixed inset-x-0 top-0 z-50 mx-auto max-w-md p-2 outline-none max-sm:pr-14 nav:top-18"
      />
    </Toast.Provider>
  )
}
