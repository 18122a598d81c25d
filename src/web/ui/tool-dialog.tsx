import { X } from 'lucide-react'
import { Dialog } from 'radix-ui'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import type { Tier } from '../../contract/plans.js'
import type { ToolName } from '../../contract/tool-requests.js'
import { clearDrafts, useDraft } from '../client/drafts.js'
import { useLocks } from '../client/locks.js'
import { useSiteSettings } from '../client/site-settings.js'
import { ResultPrefix } from '../client/use-tool.js'
import { Button } from './button.js'
import { LockLabel, LockNote } from './plan-lock.js'
import { Stamp, type StampDesign } from './stamp.js'
import { Tag } from './tag.js'

/** Drafts named with this prefix are forgotten when a dialog closes. */
export const dialogDraft = (name: string): string => `dialog-${name}`

interface ToolDialogProps {
  tool: ToolName
  title: string
  summary: string
  stamp: StampDesign
  action?: string
  /** Has a row to itself. */
  isWide?: boolean
  children: ReactNode
}

/** A tool's card and the dialog it opens: a sheet from the bottom on a phone. */
export function ToolDialog({
  tool,
  title,
  summary,
  stamp,
  action = 'Use Tool',
  isWide,
  children,
}: ToolDialogProps): ReactNode {
  // Kept with the drafts, so that logging in again comes back to the open dialog and its text.
  const [openTitle, setOpenTitle] = useDraft(dialogDraft('open'))
  const lock = useLocks().ofTool(tool)
  return (
    <Dialog.Root
      open={openTitle === title}
      onOpenChange={(isOpen) => (isOpen ? setOpenTitle(title) : clearDrafts(dialogDraft('')))}
    >
      <article
        aria-label={title}
        className={`card flex flex-col gap-4 p-5 ${isWide ? 'lg:col-span-full lg:flex-row' : ''}`}
      >
        <div className="flex flex-1 gap-4">
          <Stamp {...stamp} />
          <div>
            <h3 className="display text-xl leading-tight">{title}</h3>
            <p className="mt-1 text-[0.9375rem] text-soft">{summary}</p>
          </div>
        </div>
        <div className="flex flex-wrap items-center justify-between gap-x-4">
          <PlanTag lock={lock} />
          <Dialog.Trigger asChild>
            <Button>{action}</Button>
          </Dialog.Trigger>
        </div>
      </article>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 flex animate-fade items-end justify-center bg-scrim sm:items-center sm:p-6">
          <Dialog.Content className="flex max-h-[94dvh] w-full animate-rise flex-col overflow-hidden rounded-t-card bg-card shadow-float outline-none sm:max-h-full sm:max-w-xl sm:rounded-card">
            <div className="airmail h-1.5 shrink-0" />
            <div className="flex items-center justify-between border-b border-line py-2 pr-2 pl-5 sm:pl-6">
              <Dialog.Title className="text-[1.375rem]">{title}</Dialog.Title>
              <Dialog.Close asChild>
                <Button look="quiet" size="icon" aria-label="Close">
                  <X className="size-5" />
                </Button>
              </Dialog.Close>
            </div>
            <div className="relative grid scroll-py-4 grid-cols-1 gap-5 overflow-y-auto overscroll-contain p-5 pt-4 sm:px-6 sm:pb-6">
              <Dialog.Description className="text-[0.9375rem] text-soft">{summary}</Dialog.Description>
              {lock && <LockNote name={title} tier={lock} />}
              <ResultPrefix value={dialogDraft('')}>{children}</ResultPrefix>
            </div>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  )
}

function PlanTag({ lock }: { lock: Tier | undefined }): ReactNode {
  const { planMode } = useSiteSettings()
  if (!lock) return <Tag colour="green">{planMode === 'beta' ? 'Free' : 'Included'}</Tag>
  return (
    <div className="flex items-center gap-3">
      <Tag colour="blue">
        <LockLabel tier={lock} />
      </Tag>
      <Link to="/pricing" className="link py-3 text-sm">
        Upgrade
      </Link>
    </div>
  )
}
