import { WingnoteError } from '../contract/errors.js'
import { limits } from '../contract/limits.js'
import type { Chat } from './chat.js'
import { readExport, textKind } from './exports/read-export.js'
import { joinThreads, type Thread } from './exports/threads.js'
import { readZipped } from './exports/zipped.js'
import { fileKind } from './file-kind.js'
import { looksLikeChat, readChatText } from './read-text.js'
import { noMessages, tooLarge, unknownFormat } from './refusals.js'

export { isImage } from './file-kind.js'

export interface ChatFile {
  name: string
  bytes: Uint8Array
}

const otherExtension = /\.(?!(?:txt|text|md)$)[a-z\d]{1,5}$/i

/** Reads exports and saved pastes, by their content. It gives at least one chat, and each has at least one turn. */
export function readChatFiles(files: ChatFile[]): Chat[] {
  if (!files.length) throw new WingnoteError('invalid_input', 'There is no file to read.')
  if (files.reduce((sum, { bytes }) => sum + bytes.length, 0) > limits.fileBytes) {
    throw tooLarge(files.length > 1 ? 'This set of files' : 'This file')
  }
  const threads = files.flatMap((file, index) => {
    try {
      return readFile(file)
    } catch (error) {
      if (files.length === 1 || !(error instanceof WingnoteError)) throw error
      // By number, since a file's name may be a person's.
      throw new WingnoteError(error.code, `File ${index + 1} of ${files.length}: ${error.message}`)
    }
  })
  const chats = joinThreads(threads)
  if (!chats.length) throw noMessages()
  return chats
}

function readFile({ name, bytes }: ChatFile): Thread[] {
  const kind = fileKind(bytes)
  if (kind === 'zip') return readZipped(bytes, name)
  if (kind === 'pdf') throw unknownFormat('This is a PDF, which is not a format that can be read.')
  if (kind === 'image')
    throw new WingnoteError('invalid_input', 'This is an image. Add it as a screenshot, apart from any export.')

  const text = decode(bytes)
  if (!text.trim()) throw new WingnoteError('invalid_input', 'This file is empty.')
  const threads = readExport(text, name)
  if (threads) return threads
  const form = textKind(text)
  const mayBeOneMessage = text.length <= limits.fieldCharacters && !otherExtension.test(name)
  if (form === 'lines' && (mayBeOneMessage || looksLikeChat(text))) return readChatText(text)
  throw unknownFormat(
    `This ${{ json: 'JSON file', page: 'web page', lines: 'file' }[form]} is not in a known chat format.`,
  )
}

function decode(bytes: Uint8Array): string {
  try {
    if (!bytes.includes(0)) return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {}
  throw unknownFormat('This file is in an unknown format, or is text that needs saving as UTF-8.')
}
