// npm runs this before it packs Wingnote, as it also does to install it from git, and after every install in a checkout.
import { existsSync, realpathSync } from 'node:fs'

const { npm_command: command, npm_config_global: isGlobal, npm_config_local_prefix: project } = process.env
const isOwnInstall =
  !['pack', 'publish'].includes(command) &&
  isGlobal !== 'true' &&
  project &&
  realpathSync(project) === realpathSync('.')

// A checkout builds when it is first run, and a packed copy has no set-up because it is built already.
const setUp = new URL('set-up.js', import.meta.url)
if (!isOwnInstall && existsSync(setUp)) (await import(setUp.href)).setUp()
