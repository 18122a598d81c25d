import { plainText } from '../lines.js'

// An export's shape is never promised, so every field is read as what it should be or as nothing.
export type Fields = Record<string, unknown>

export const fields = (value: unknown): Fields => (value && typeof value === 'object' ? (value as Fields) : {})
export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
export const rows = (value: unknown): Fields[] => list(value).map(fields)
export const words = (value: unknown): string => (typeof value === 'string' ? plainText(value).trim() : '')
