// Sets the checkout up, then runs Node with this script's arguments.
import { spawnSync } from 'node:child_process'
import { setUp } from './set-up.js'

setUp()
process.exitCode = spawnSync(process.execPath, process.argv.slice(2), { stdio: 'inherit' }).status ?? 1
