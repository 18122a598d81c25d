import { readFileSync } from 'node:fs'

/** Two folders up from src/boot and from dist/boot alike. */
export const packageRoot = new URL('../../', import.meta.url)

export const packageVersion = (): string =>
  JSON.parse(readFileSync(new URL('package.json', packageRoot), 'utf8')).version
