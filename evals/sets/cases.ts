import { fileURLToPath } from 'node:url'
import { readJsonLines } from '../jsonl.js'
import type { Case } from './case.js'
import { outsideRows } from './data-folder.js'

export const caseSets = ['own', 'interest', 'aims', 'aims-held-out', 'voices', 'dating'] as const
export type CaseSet = (typeof caseSets)[number]

export const isAboutAims = (set: string): boolean => set === 'aims' || set === 'aims-held-out'

const ownFiles = {
  own: '../cases.jsonl',
  interest: '../interest.jsonl',
  aims: '../aims.jsonl',
  'aims-held-out': '../aims-held-out.jsonl',
  voices: '../voices.jsonl',
}

export const loadCases = (set: CaseSet): Case[] =>
  set === 'dating' ? outsideRows(set) : readJsonLines(fileURLToPath(new URL(ownFiles[set], import.meta.url)))
