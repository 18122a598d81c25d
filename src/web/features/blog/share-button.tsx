import { Share } from 'lucide-react'
import type { MouseEvent, ReactNode } from 'react'
import { type ArticleSummary, articlePath } from '../../../contract/articles.js'
import { Button } from '../../ui/button.js'
import { copyText } from '../../ui/copy-text.js'
import { toast, toastError } from '../../ui/toast.js'
import { useHydrated } from '../../ui/use-hydrated.js'

/** Opens the system's share sheet, or copies the link where there is none. */
export function ShareButton({ article }: { article: ArticleSummary }): ReactNode {
  const isHydrated = useHydrated()

  async function share({ currentTarget }: MouseEvent<HTMLElement>): Promise<void> {
    const url = location.origin + articlePath(article)
    if ('share' in navigator && (await opensShareSheet({ title: article.title, url }))) return
    if (await copyText(url, currentTarget)) toast({ title: 'Link copied', text: 'Paste it wherever you like.' })
    else toastError({ title: 'The link was not copied', text: 'Copy it from the address bar instead.' })
  }

  return (
    <Button onClick={share} disabled={!isHydrated} className="noscript:hidden">
      <Share className="size-4" />
      Share
    </Button>
  )
}

async function opensShareSheet(link: ShareData): Promise<boolean> {
  try {
    await navigator.share(link)
    return true
  } catch (error) {
    // The reader closed the sheet, or it is open already.
    return ['AbortError', 'InvalidStateError'].includes((error as Error).name)
  }
}
