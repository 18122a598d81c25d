import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { nodeRefusal } from '../../../bin/check-node.js'
import { isSatisfied } from '../../../scripts/lockfile.js'
import { checkNode } from '../../../src/boot/doctor/check-node.js'
import { scratchFolder } from '../../support/data-folder.js'

const packagesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages

it('admits only the versions of Node that can build and run it, and advises 24', () => {
  for (const version of ['20.19.0', '20.20.2', '22.12.0', '23.0.0', '24.1.0', '100.0.0']) {
    expect(nodeRefusal(version), version).toBeUndefined()
  }
  for (const version of ['18.20.8', '20.9.0', '20.18.3', '21.7.3', '22.0.0', '22.11.0']) {
    expect(nodeRefusal(version), version).toMatch(/Install Node 24/)
  }
})

it('has the doctor advise 24 to a public site whose Node works but gets no more fixes', () => {
  expect(checkNode('20.20.2')).toEqual([expect.objectContaining({ level: 'warning', cure: 'Install Node 24.' })])
  expect(['22.12.0', '24.1.0'].flatMap(checkNode)).toEqual([])
})

it('checks Node in an installed package too, before any command', () => {
  const folder = scratchFolder()
  cpSync('bin', join(folder, 'bin'), { recursive: true })
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', engines: { node: '>=999.0' } }))
  const ran = spawnSync(process.execPath, [join(folder, 'bin/wingnote.js'), 'doctor'], { encoding: 'utf8' })
  expect(ran).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Wingnote cannot run on Node.*\n$/) })
})

it("installs again after another Node left out a native build, or took another processor's", () => {
  const wanted = packagesIn('package-lock.json')
  const installed = packagesIn('node_modules/.package-lock.json')
  const without = (prefix) => Object.fromEntries(Object.entries(installed).filter(([path]) => !path.includes(prefix)))
  expect(isSatisfied(wanted, installed)).toBe(true)
  // What npm does on Node 21, and on 22 before 22.12.
  expect(isSatisfied(wanted, without('@rolldown/binding-'))).toBe(false)
  const arch = process.arch === 'x64' ? 'arm64' : 'x64'
  expect(isSatisfied(wanted, installed, { platform: process.platform, arch })).toBe(false)
  expect(isSatisfied(wanted, without('node_modules/hono'))).toBe(false)
  expect(isSatisfied(wanted, without('@node-llama-cpp/'))).toBe(true)
})

it('is checked out byte for byte by a Git that is set to write Windows line endings', () => {
  const folder = scratchFolder()
  const files = ['.gitattributes', 'bin/wingnote.js', 'content/playbook/aims.txt', 'docs/screenshot.png']
  for (const file of files) cpSync(file, join(folder, file))
  for (const args of ['init', 'add .', 'checkout-index --all --prefix=out/']) {
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args.split(' ')], { cwd: folder, stdio: 'ignore' })
  }
  expect(files.filter((file) => !readFileSync(join(folder, 'out', file)).equals(readFileSync(file)))).toEqual([])
})
