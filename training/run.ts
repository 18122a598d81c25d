// npm run train -- CIRCA_FILE: rebuilds models/adapter.gguf. Run again after an interruption, it resumes.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { syllabus } from './syllabus.js'

const here = fileURLToPath(new URL('.', import.meta.url))
const work = join(here, 'work')

const [circaFile] = process.argv.slice(2)
if (!circaFile || !existsSync(circaFile)) {
  console.error("Name the file of Circa's training rows: npm run train -- FILE. See training/README.md.")
  process.exit(2)
}

// Without these, glibc hands each large tensor back to the system and has to fault it in again.
const env = { ...process.env, MALLOC_MMAP_THRESHOLD_: '4000000000', MALLOC_TRIM_THRESHOLD_: '16000000000' }
const run = (command: string, ...args: string[]): void => void execFileSync(command, args, { stdio: 'inherit', env })

function preparePython(): string {
  if (process.env.PYTHON) return process.env.PYTHON
  const python = join(work, 'venv/bin/python')
  if (!existsSync(python)) run('python3', '-m', 'venv', join(work, 'venv'))
  run(python, '-m', 'pip', 'install', '--quiet', '-r', join(here, 'requirements.txt'))
  return python
}

mkdirSync(work, { recursive: true })
const lessons = `${syllabus(circaFile).join('\n')}\n`
// Named after its lessons, so that a changed corpus never resumes a stale checkpoint.
const name = join(work, createHash('sha256').update(lessons).digest('hex').slice(0, 12))
writeFileSync(`${name}.jsonl`, lessons)
run(preparePython(), join(here, 'adapter/train.py'), `${name}.jsonl`)
copyFileSync(`${name}.gguf`, join(here, '../models/adapter.gguf'))
console.log('Wrote models/adapter.gguf')
