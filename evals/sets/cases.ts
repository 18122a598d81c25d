import { fileURLToPath } from 'node:url'
import { readJsonLines } from '../jsonl.js'
import type { Case } from './case.js'
import { outsideRows } from './data-folder.js'

export const caseSets = ['own', 'dating'] as const
export type CaseSet = (typeof caseSets)[number]

export const loadCases = (set: CaseSet): Case[] =>
  set === 'own' ? readJsonLines(fileURLToPath(new URL('../cases.jsonl', import.meta.url))) : outsideRows(set)
