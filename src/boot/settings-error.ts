/** A setting that cannot be used. The message names the variable and the cause. */
export class SettingsError extends Error {
  override readonly name = 'SettingsError'
}
