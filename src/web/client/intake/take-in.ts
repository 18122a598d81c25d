import { WingnoteError } from '../../../contract/errors.js'
import { limits } from '../../../contract/limits.js'
import { type Conversation, readConversation } from '../conversation.js'
import { readDraft, writeDraft } from '../drafts.js'
import { readScreenshots } from '../screenshots/read-screenshots.js'
import { type BoxPlace, change, giveBack, takeTyped } from './changes.js'
import { readInWorker } from './in-worker.js'
import { longestInField, type Offer, type Progress, updateIntake } from './intake.js'
import { whyUnread } from './read-failure.js'
import { dismissQuestion, settle, settleShare } from './settle.js'

export interface Arrival extends Offer {
  /** The text is in the field already, as any paste is, and leaves it only if it proves to be a chat. */
  isInField?: boolean
  /** It came from another app. */
  isShared?: boolean
}

async function readFiles(
  files: readonly File[],
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Conversation[]> {
  const isPicture = ({ type }: File): boolean => type.startsWith('image/')
  const others = files.filter((file) => !isPicture(file))
  const found = others.length > 0 ? await readInWorker({ files: others }, signal) : { chats: [], images: [] }
  // Pictures beside an export are its attachments.
  if (found.chats.length > 0) return found.chats
  onProgress({ stage: 'loading' })
  return [await readScreenshots([...files.filter(isPicture), ...found.images], { signal, onProgress })]
}

async function takeText(
  place: BoxPlace,
  text: string,
  { isInField, isShared }: Arrival,
  signal: AbortSignal,
): Promise<void> {
  const fitsField = isInField || text.length <= longestInField
  const reading = readInWorker({ text }, signal)
  // Without the reader, a short text is still a message.
  const { chats } = await (fitsField ? reading.catch(() => ({ chats: [] })) : reading)
  const typed = readDraft(place.fieldName)
  if (signal.aborted || (isInField && !typed.includes(text))) return
  if (chats.length > 0) {
    if (isInField) writeDraft(place.fieldName, typed.replace(text, ''))
    dismissQuestion(place)
    const pasted = fitsField ? text : undefined
    if (isShared) settleShare(place, chats, pasted)
    else settle(place, chats, pasted)
  } else if (!fitsField) {
    const [length, limit] = [text.length, limits.fieldCharacters].map((count) => count.toLocaleString('en-GB'))
    throw new WingnoteError(
      'too_large',
      `That text has ${length} characters and does not read as a chat. One message can have ${limit}, so paste only the part that matters.`,
    )
  } else if (isShared && readConversation(place.name).turns.length > 0) {
    // In the field it would be taken for the next message of whoever's chat was left in the box.
    dismissQuestion(place)
    settleShare(place, [{ title: null, turns: [{ author: null, from: 'them', text, at: null }] }])
  } else if (!isInField) {
    const replaced = takeTyped(place)
    giveBack(place, text)
    if (replaced && replaced !== text)
      change(place, readConversation(place.name), { what: 'Replaced your text.', text: replaced })
  }
}

/** Reads what was brought into the box. Once `signal` is aborted, nothing of it gets there. */
export async function takeIn(place: BoxPlace, arrival: Arrival, signal: AbortSignal): Promise<void> {
  const { files = [], text, isInField, isShared } = arrival
  const onProgress = (progress: Progress | undefined): void => {
    if (!signal.aborted) updateIntake(place.name, { progress })
  }
  if (signal.aborted) return
  try {
    if (!isInField) updateIntake(place.name, { error: undefined, progress: { stage: 'opening' } })
    if (files.length > 0) {
      const chats = await readFiles(files, signal, onProgress)
      signal.throwIfAborted()
      dismissQuestion(place)
      if (isShared) settleShare(place, chats)
      else settle(place, chats)
    } else if (text) await takeText(place, text.replace(/\r\n?/g, '\n'), arrival, signal)
  } catch (error) {
    if (!signal.aborted) updateIntake(place.name, { error: whyUnread(error) })
  }
  onProgress(undefined)
}
