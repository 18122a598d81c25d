import { createContext, use, useEffect, useRef, useState } from 'react'
import type { Remarks } from '../../contract/tool-answers.js'
import { ApiError } from './api-error.js'
import { newIdempotencyKey } from './call-tool.js'
import { readConversation, useConversation, writeConversation } from './conversation.js'
import { clearDrafts } from './drafts.js'
import { readJsonDraft, useJsonDraft } from './json-draft.js'
import { advanceRun, idleRun, type RunEvent, reopenRun, type ToolRun } from './tool-run.js'
import { isAnEarlierTurn, withoutTurns } from './unsent-turns.js'
import { useToolCall } from './use-tool-call.js'

/** Begins the names of the drafts that hold results, so that a dialog can forget its own. */
export const ResultPrefix = createContext('')

interface ToolOptions<Input> {
  onDone: (input: Input) => void
  /** Not called for a safety stop or an expired session: the notice or the login page says it better. */
  onError: (error: ApiError, input: Input) => void
  /** The name of the conversation that a request is about, if any. Its result goes when that chat does. */
  conversationOf?: (input: Input) => string | undefined
}

interface Asked<Input, Answer extends Remarks> {
  input: Input
  key: string
  /** The conversation's name, and its id if it had bubbles. */
  chat?: { name: string; id?: string }
  run: ToolRun<Answer>
}

export interface Tool<Input, Answer extends Remarks> {
  path: string
  /** Drafts that begin with this go when the result does. */
  draftName: string
  run: ToolRun<Answer>
  /** What the latest request asked, which the form may since have moved on from. */
  input: Input | undefined
  start(input: Input): Promise<void>
  cancel(): void
  /** Asks again without the turn that raised the warning. Set only where that turn can be left out. */
  leaveOutFlagged?(): void
  /** Keeps the result on show when the typed message that it answers has just become a chat. */
  follow(): void
}

const chatNamed = (name: string): { name: string; id?: string } => ({ name, id: readConversation(name).id })

/** Streams one tool's answer, and keeps it with the drafts. Leaving the screen hangs up, which stops the model. */
export function useTool<Input, Answer extends Remarks>(path: string, options: ToolOptions<Input>): Tool<Input, Answer> {
  const draftName = `${use(ResultPrefix)}result ${path} `
  const [asked, change] = useJsonDraft<Asked<Input, Answer> | null>(draftName, null)
  const [live, setLive] = useState<{ key: string; error?: ApiError }>()
  const connection = useRef<AbortController>(null)
  const call = useToolCall<Answer>(path)
  const [conversation] = useConversation(asked?.chat?.name ?? '')
  const isOrphaned = asked !== null && asked.chat?.id !== conversation.id
  useEffect(() => () => connection.current?.abort(), [])
  useEffect(() => {
    if (!isOrphaned) return
    connection.current?.abort()
    clearDrafts(draftName)
  }, [isOrphaned, draftName])

  function advance(key: string, step: RunEvent<Answer>): void {
    // The drafts were cleared meanwhile, as by a logout, and a late answer must not bring them back.
    if (readJsonDraft<Asked<Input, Answer>>(draftName)?.key !== key) connection.current?.abort()
    else change((last) => last && { ...last, run: { ...advanceRun(last.run, step), error: undefined } })
  }

  async function start(whole: Input): Promise<void> {
    const name = options.conversationOf?.(whole)
    const input = withoutTurns(whole, name ? readConversation(name).unsent : [])
    connection.current?.abort()
    connection.current = new AbortController()
    const { signal } = connection.current
    // A dropped connection may already have been counted, so asking the same again keeps the key.
    const isUnfinished = asked?.run.phase === 'failed' || asked?.run.phase === 'pending'
    const key = isUnfinished && JSON.stringify(asked.input) === JSON.stringify(input) ? asked.key : newIdempotencyKey()
    const chat = name ? chatNamed(name) : undefined
    const run = advanceRun<Answer>(asked?.run ?? idleRun, { event: 'start' })
    const putBack = clearDrafts(draftName)
    setLive({ key })
    change(() => ({ input, key, chat, run }))
    try {
      const answer = await call({ body: input, key, signal }, (progress) => signal.aborted || advance(key, progress))
      if (signal.aborted) return
      advance(key, { event: 'done', data: answer })
      options.onDone(input)
    } catch (error) {
      if (signal.aborted) return
      if (!(error instanceof ApiError)) throw error
      setLive({ key, error })
      advance(key, { event: 'fail', data: error })
      // A note that is declined costs the user nothing, not even the options that they had.
      if (error.isDeclined && asked?.run.phase === 'done' && !signal.aborted) {
        putBack()
        change(() => ({ ...asked, run: { ...asked.run, attempt: run.attempt } }))
        setLive({ key: asked.key, error })
      }
      if (!error.isSafetyStop && !error.body.redirect) options.onError(error, input)
    }
  }

  function cancel(): void {
    connection.current?.abort()
    if (asked) advance(asked.key, { event: 'cancel' })
  }

  const follow = (): void => change((last) => last && { ...last, chat: last.chat && chatNamed(last.chat.name) })
  const tool = { path, draftName, start, cancel, follow }
  if (!asked || isOrphaned) return { ...tool, run: idleRun, input: undefined }
  const { input, chat } = asked
  const notice = (live?.key === asked.key && live.error?.body.notice) || asked.run.notice
  const run = live?.key === asked.key ? { ...asked.run, error: live.error, notice } : reopenRun(asked.run)
  const flagged = notice?.flagged?.text
  if (!flagged || !isAnEarlierTurn(input, flagged)) return { ...tool, run, input }

  function leaveOutFlagged(): void {
    if (chat?.id)
      writeConversation(chat.name, { ...conversation, unsent: [...(conversation.unsent ?? []), flagged as string] })
    void start(withoutTurns(input, [flagged as string]))
  }
  return { ...tool, run, input, leaveOutFlagged }
}
