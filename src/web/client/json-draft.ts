import { useMemo } from 'react'
import { readDraft, useDraft, writeDraft } from './drafts.js'

export const readJsonDraft = <Value>(name: string): Value | undefined =>
  JSON.parse(readDraft(name) || 'null') ?? undefined

/** A draft that is not plain text. A change starts from the latest value, which an answer may have moved on. */
export function useJsonDraft<Value>(name: string, initial: Value): [Value, (change: (last: Value) => Value) => void] {
  const [text] = useDraft(name)
  const value = useMemo((): Value | undefined => (text ? JSON.parse(text) : undefined), [text])
  return [value ?? initial, (change) => writeDraft(name, JSON.stringify(change(readJsonDraft<Value>(name) ?? initial)))]
}
