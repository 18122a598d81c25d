import { billingWarnings } from '../core/billing/warnings.js'
import { mailWarnings } from '../gateways/mail/mail-warnings.js'
import type { Settings } from './settings.js'

const loopback = /^(.+\.)?localhost$|^127(\.\d+){3}$|^\[::1\]$/

export const isPublic = ({ publicUrl }: Settings): boolean =>
  publicUrl !== undefined && !loopback.test(new URL(publicUrl).hostname)

/** Settings that let the server start, but would fail the people who use it. */
export function launchWarnings(settings: Settings): string[] {
  const { publicUrl, mail, operator } = settings
  if (!publicUrl || !isPublic(settings)) return billingWarnings(settings)

  const unnamed = 'WINGNOTE_OPERATOR_NAME or WINGNOTE_OPERATOR_ADDRESS is not set, and the legal pages need both.'
  return [
    ...mailWarnings(mail, publicUrl),
    ...billingWarnings(settings),
    ...(operator.name && operator.address ? [] : [unnamed]),
  ]
}
