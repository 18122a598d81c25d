import { readFileSync } from 'node:fs'
import { parseEnv } from 'node:util'
import { SettingsError } from './settings-error.js'

export function readEnvFile(file: string): NodeJS.Dict<string> {
  try {
    // Some editors start a file with a byte-order mark, which would become part of the first name.
    return parseEnv(readFileSync(file, 'utf8').replace(/^\uFEFF/, '')) as NodeJS.Dict<string>
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    // A folder of this name is a Python environment.
    if (code === 'ENOENT' || code === 'EISDIR') return {}
    throw new SettingsError(`${file} could not be read (${code}).`)
  }
}
