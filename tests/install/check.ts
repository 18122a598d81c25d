// Installs Wingnote as a user would, outside the checkout, and runs it.
// npm run check:install -- [tarball] [git] [--node FILE] [--keep]
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs, promisify } from 'node:util'
import { checkReply, checkServe } from './installed-copy.js'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { node: { type: 'string', default: process.execPath }, keep: { type: 'boolean' } },
})
const folder = mkdtempSync(join(tmpdir(), 'wingnote-install-'))
const PATH = [dirname(resolve(values.node)), process.env.PATH].join(delimiter)
// `npm run` hands down the checkout's programs and its place, which a user would not have.
const env = {
  ...process.env,
  PATH: PATH.split(delimiter)
    .filter((path) => !path.endsWith('.bin'))
    .join(delimiter),
}
for (const name of Object.keys(env)) if (/^npm_(package|lifecycle|config_.*prefix)/.test(name)) delete env[name]

const run = async (command, args, cwd = folder) =>
  (await promisify(execFile)(command, args, { cwd, env, timeout: 20 * 60_000, maxBuffer: 2 ** 26 })).stdout.trim()
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`

const sources = {
  async tarball() {
    const [packed] = Object.values<Record<string, never>>(
      JSON.parse(await run('npm', ['pack', '--json', '--pack-destination', folder], '.')),
    )
    console.log(
      `Packed ${packed.entryCount} files: ${megabytes(packed.size)}, ${megabytes(packed.unpackedSize)} unpacked`,
    )
    return [join(folder, packed.filename)]
  },
  /** The last commit, and not the files as they stand. */
  git: async () => ['--install-links', `git+${pathToFileURL('.')}#${await run('git', ['rev-parse', 'HEAD'], '.')}`],
}

try {
  console.log(`Node ${await run('node', ['--version'])}, npm ${await run('npm', ['--version'])}`)
  for (const source of positionals.length > 0 ? positionals : ['tarball']) {
    assert(source in sources, `"${source}" is not a source. Choose tarball or git.`)
    const [prefix, home] = [join(folder, source), join(folder, `${source}-home`)]
    const from = await sources[source]()
    const started = performance.now()
    await run('npm', ['install', '--global', '--prefix', prefix, '--no-audit', '--no-fund', ...from])
    const seconds = Math.round((performance.now() - started) / 1000)
    console.log(
      `Installed from ${source} in ${seconds} s: ${megabytes(parseInt(await run('du', ['-sk', prefix]), 10) * 1024)}`,
    )

    mkdirSync(home)
    const installed = { command: join(prefix, 'bin', 'wingnote'), cwd: home, env: { PATH: env.PATH, HOME: home } }
    await checkReply(installed)
    await checkServe(installed)
    console.log('wingnote reply and wingnote serve work')
  }
} finally {
  if (values.keep) console.log(`Kept in ${folder}`)
  else rmSync(folder, { recursive: true, force: true })
}
