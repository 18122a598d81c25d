// Makes a checkout ready to run. It has no dependencies, since it is what installs them, and it logs to stderr.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))
const at = (...path) => join(root, ...path)
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

const buildInputs = [
  'package-lock.json',
  'vite.config.ts',
  'react-router.config.ts',
  'scripts/build.js',
  'scripts/copy-ocr-models.js',
  'scripts/precompress.js',
]

export function setUp() {
  checkNode()
  if (!isInstalled()) install()
  const fingerprint = sourceFingerprint()
  const stamp = at('dist', '.fingerprint')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return
  process.stderr.write('Building\n')
  run(process.execPath, [at('scripts', 'build.js')], { cwd: root }, 'The build failed; the cause is above.')
  writeFileSync(stamp, fingerprint)
}

function checkNode() {
  const needed = readJson(at('package.json')).engines.node.replace('>=', '')
  if (process.versions.node.localeCompare(needed, 'en', { numeric: true }) < 0) {
    fail(`Wingnote needs Node ${needed} or newer, and this is ${process.versions.node}.`)
  }
}

function isInstalled() {
  const record = at('node_modules', '.package-lock.json')
  if (!existsSync(record)) return false
  const installed = readJson(record).packages
  return Object.entries(readJson(at('package-lock.json')).packages).every(
    ([path, wanted]) => !path || wanted.optional || wanted.devOptional || installed[path]?.version === wanted.version,
  )
}

/** Installs beside the checkout and then renames, so that an interrupted install leaves nothing half made. */
function install() {
  process.stderr.write('Installing dependencies\n')
  const staging = at('.install')
  rmSync(staging, { recursive: true, force: true })
  mkdirSync(staging)
  for (const file of ['package.json', '.npmrc']) copyFileSync(at(file), join(staging, file))
  writeFileSync(
    join(staging, 'package-lock.json'),
    JSON.stringify(withoutIdleGpuBuilds(readJson(at('package-lock.json')))),
  )
  // No dependency needs its install script. The last flags undo what an outer `npm install -g` or `npm pack` passes down.
  run(
    'npm ci --ignore-scripts --include=dev --include=optional --no-audit --no-fund --prefix . --no-global --no-dry-run',
    [],
    { cwd: staging, shell: true },
    'The install failed; the cause is above. Check the connection and the free disk space, then run this again.',
  )
  rmSync(at('node_modules'), { recursive: true, force: true })
  renameSync(join(staging, 'node_modules'), at('node_modules'))
  rmSync(staging, { recursive: true })
}

/** llama.cpp's GPU builds are 620 MB. npm passes over an optional package that is marked for another system. */
function withoutIdleGpuBuilds(lock) {
  const hasNvidia = spawnSync('nvidia-smi').status === 0
  const mayHaveGpu = hasNvidia || process.platform !== 'linux' || existsSync('/dev/dri')
  for (const [path, entry] of Object.entries(lock.packages)) {
    const [, build] = /@node-llama-cpp\/.*-(cuda|vulkan)/.exec(path) ?? []
    if ((build === 'cuda' && !hasNvidia) || (build === 'vulkan' && !mayHaveGpu)) entry.os = ['none']
  }
  return lock
}

function sourceFingerprint() {
  const sources = readdirSync(at('src'), { recursive: true }).map((file) => join('src', file))
  const hash = createHash('sha256')
  for (const file of [...buildInputs, ...sources.sort()]) {
    if (statSync(at(file)).isFile()) hash.update(file).update(readFileSync(at(file)))
  }
  return hash.digest('hex')
}

function run(command, args, options, failure) {
  if (spawnSync(command, args, { ...options, stdio: ['ignore', 2, 2] }).status !== 0) fail(failure)
}

function fail(message) {
  process.stderr.write(`${message}\n`)
  process.exit(1)
}
