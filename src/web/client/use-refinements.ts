import { useEffect, useRef, useState } from 'react'
import { limits } from '../../contract/limits.js'
import type { Notice } from '../../contract/notice.js'
import type { Option, Replies, Source, Starters } from '../../contract/tool-answers.js'
import type { Refinement } from '../../contract/tool-requests.js'
import { ApiError } from './api-error.js'
import { newIdempotencyKey } from './call-tool.js'
import { useJsonDraft } from './json-draft.js'
import type { Tool } from './use-tool.js'
import { useToolCall } from './use-tool-call.js'

export type OptionsTool = Pick<Tool<object, Replies | Starters>, 'path' | 'draftName' | 'run' | 'input'>
export type Rework = { how: 'shorter' | 'less_keen' } | { how: 'as_told'; intent: string }

/** `place` is an option's, counted from 0, or 'more' for the end of the list. */
interface Attempt {
  place: number | 'more'
  arrived: string[]
  error?: ApiError
}

export interface Refinements {
  /** The answer's options, then those asked for since. */
  texts: string[]
  /** Who wrote them. "Three more" come from where the first three did. */
  source: Source | undefined
  free: number | undefined
  /** A warning that came with a refinement, and not with the answer. */
  notice: Notice | undefined
  /** The refinement under way or, with an `error`, the last one. */
  attempt: Attempt | undefined
  /** Resolves with nothing if it failed or was cancelled. */
  rework(place: number, rework: Rework, text: string): Promise<string | undefined>
  more(): Promise<void>
  cancel(): void
}

const textsOf = (options: Option[]): string[] => options.map(({ text }) => text)
const optionsOf = (answer: Replies | Starters): Option[] => ('replies' in answer ? answer.replies : answer.starters)

/** Asks again about a result, one request at a time. It hangs up when the result leaves the screen. */
export function useRefinements({ path, draftName, run, input }: OptionsTool): Refinements {
  const [kept, change] = useJsonDraft<{ more: string[]; free?: number; notice?: Notice }>(`${draftName}refined`, {
    more: [],
  })
  const [attempt, setAttempt] = useState<Attempt>()
  const last = useRef<{ asked?: string; key: string; connection: AbortController }>(null)
  const call = useToolCall<Replies | Starters>(path)
  useEffect(() => () => last.current?.connection.abort(), [])
  const options = run.answer ? optionsOf(run.answer) : run.options
  const texts = [...textsOf(options), ...kept.more]

  async function ask(place: Attempt['place'], refine: Refinement): Promise<string[]> {
    last.current?.connection.abort()
    const asked = JSON.stringify(refine)
    // A dropped connection may already have been counted, so asking the same again keeps the key.
    const key = attempt?.error && last.current?.asked === asked ? last.current.key : newIdempotencyKey()
    last.current = { asked, key, connection: new AbortController() }
    const { signal } = last.current.connection
    const arrived: string[] = []
    setAttempt({ place, arrived: [] })
    try {
      const answer = await call({ body: { ...input, refine }, key, signal }, (progress) => {
        if (signal.aborted) return
        if (progress.event === 'notice') change((now) => ({ ...now, notice: progress.data }))
        if (progress.event !== 'option' || place !== 'more') return
        arrived.push(progress.data.text)
        setAttempt({ place, arrived: [...arrived] })
      })
      if (signal.aborted) return []
      setAttempt(undefined)
      change((now) => ({ ...now, free: answer.freeRefinements }))
      return textsOf(optionsOf(answer))
    } catch (error) {
      if (signal.aborted) return []
      if (!(error instanceof ApiError)) throw error
      setAttempt({ place, arrived: [], error })
      return error.isSafetyStop ? [] : arrived
    }
  }

  function add(more: string[]): void {
    if (more.length > 0) change((now) => ({ ...now, more: [...now.more, ...more] }))
  }

  return {
    texts: [...texts, ...(attempt?.arrived ?? [])],
    source: options[0]?.source,
    free: kept.free ?? run.answer?.freeRefinements,
    notice: run.notice ? undefined : kept.notice,
    attempt,
    rework: async (place, rework, text) => (await ask(place, { ...rework, text }))[0],
    more: async () => add(await ask('more', { how: 'more', seen: texts.slice(-limits.seenOptions) })),
    cancel() {
      last.current?.connection.abort()
      add(attempt?.arrived ?? [])
      setAttempt(undefined)
    },
  }
}
