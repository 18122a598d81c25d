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
import { SheetContent } from './sheet.js'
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

/** A tool's card and the dialog it opens. */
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
      <SheetContent title={title}>
        <Dialog.Description className="text-[0.9375rem] text-soft">{summary}</Dialog.Description>
        {lock && <LockNote name={title} tier={lock} />}
        <ResultPrefix value={dialogDraft('')}>{children}</ResultPrefix>
      </SheetContent>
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
