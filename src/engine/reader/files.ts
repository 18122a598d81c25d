import { readFileSync } from 'node:fs'
import type { Head } from './reading.js'

export const readerFile = (name: string): Buffer =>
  readFileSync(new URL(`../../../models/reader/${name}`, import.meta.url))

/** The names of each head's classes, in the order of its outputs. */
export const readClasses = (): Record<Head | 'marks', string[]> => JSON.parse(readerFile('classes.json').toString())
