import { WingnoteError } from '../../contract/errors.js'
import type { ReplyRequest } from '../../contract/tool-requests.js'
import { reply } from '../tools/reply.js'
import type { Writer, Writing } from './writer.js'

export const trialMessage = 'sorry, only just seen this! been at a pottery class and made what I think is a bowl'

const request: ReplyRequest = { mode: 'tone_reply', messageToReplyTo: trialMessage, selectedTone: 'playful' }
/** The playbook would answer the message itself, so a small model is given a note to put into words. */
const intent = 'no worries, ask for a photo of the bowl'

export interface Trial {
  replies: string[]
  ms: number
}

/** A grammar makes even nonsense parse. A model that sees danger in a pottery class would stop ordinary chats. */
function onDanger(): never {
  throw new WingnoteError('model_failed', 'The model took an everyday message for a danger.')
}

/** Has a writer that is ready answer one everyday message. It rejects with the cause where that cannot be done in time. */
export async function tryWriter(writer: Writer, withinMs: number, meter?: Writing['meter']): Promise<Trial> {
  const signal = AbortSignal.timeout(withinMs)
  const started = performance.now()
  const asked = writer.runs && writer.runs !== 'none' ? { ...request, intent } : request
  try {
    const { replies } = await reply(asked, { write: (task) => writer.write(task, { signal, meter, onDanger }) })
    return { replies: replies.map(({ text }) => text), ms: Math.round(performance.now() - started) }
  } catch (error) {
    if (!signal.aborted) throw error
    throw new WingnoteError('model_failed', `The model did not write three replies within ${withinMs / 1000} s.`)
  }
}
