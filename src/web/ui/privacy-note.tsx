import { Lock, Send } from 'lucide-react'
import type { ReactNode } from 'react'
import { useSiteSettings } from '../client/site-settings.js'

export function PrivacyNote(): ReactNode {
  const { modelProvider } = useSiteSettings()
  const Icon = modelProvider ? Send : Lock
  return (
    <p className="flex justify-center gap-1.5 text-[0.8125rem] text-soft">
      <Icon className="mt-0.75 size-3.5 shrink-0" />
      {modelProvider
        ? `Your text is sent to ${modelProvider} to write the answer. Wingnote does not store it.`
        : 'Your text stays on this server and is not stored.'}
    </p>
  )
}
