import type { SpendRules } from '../core/core.js'
import type { ModelSettings } from '../engine/models/model-settings.js'
import { SettingsError } from './settings-error.js'

interface SpendVariables {
  WINGNOTE_PRICE_INPUT?: number
  WINGNOTE_PRICE_OUTPUT?: number
  WINGNOTE_DAILY_SPEND?: number
}

export function chooseSpend(env: SpendVariables, model: ModelSettings): SpendRules {
  const { WINGNOTE_PRICE_INPUT: input, WINGNOTE_PRICE_OUTPUT: output, WINGNOTE_DAILY_SPEND: ceiling } = env
  if ((input === undefined) !== (output === undefined)) {
    throw new SettingsError('WINGNOTE_PRICE_INPUT and WINGNOTE_PRICE_OUTPUT must be set together.')
  }
  if (ceiling === 0) throw new SettingsError('WINGNOTE_DAILY_SPEND must be above 0. For no ceiling, leave it unset.')
  if (ceiling && !input && !output) {
    throw new SettingsError(
      'WINGNOTE_DAILY_SPEND can never be reached without prices. Set WINGNOTE_PRICE_INPUT and WINGNOTE_PRICE_OUTPUT.',
    )
  }
  // So that falling back to the embedded model ends a stop for the day.
  if (model.kind === 'embedded') return {}
  return { prices: input === undefined || output === undefined ? undefined : { input, output }, ceiling }
}
