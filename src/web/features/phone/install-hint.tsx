import type { ReactNode } from 'react'
import { isInstalled } from '../../client/installed.js'
import { ActionRow } from '../../ui/action-row.js'
import { Button } from '../../ui/button.js'
import { useHydrated } from '../../ui/use-hydrated.js'
import { useInstall } from './install-offer.js'

/** Only Safari's engine has `standalone`, and only on an iPhone or iPad is there touch as well. */
const isIos = (): boolean => 'standalone' in navigator && navigator.maxTouchPoints > 0

export function InstallHint(): ReactNode {
  const install = useInstall()
  if (!useHydrated() || isInstalled() || !(install || isIos())) return null
  const text = install
    ? 'Once it’s installed on Android, you can share a screenshot straight to it.'
    : 'Tap Share, then Add to Home Screen. An iPhone can’t share to a web app, so pick or paste your screenshot in the box.'
  return (
    <div className="mt-8 border-t border-line">
      <ActionRow title="Keep Wingnote on your home screen" text={text}>
        {install && <Button onClick={install}>Install Wingnote</Button>}
      </ActionRow>
    </div>
  )
}
