import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import type { ChatFile } from '../chats/read-file.js'
import { tooLarge } from '../chats/refusals.js'
import { WingnoteError } from '../contract/errors.js'
import { limits } from '../contract/limits.js'
import { printable } from './terminal-text.js'

const causes: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder. Name the files in it, or zip it',
  EACCES: 'permission is denied',
}

/** `-` is standard input. Reading stops at the limit, so a huge file or an endless pipe is refused at once. */
export async function readFiles(paths: string[]): Promise<ChatFile[]> {
  let room = limits.fileBytes
  async function* bounded(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of stream) {
      room -= chunk.length
      if (room < 0) throw tooLarge(paths.length > 1 ? 'This set of files' : 'This file')
      yield chunk
    }
  }

  const files: ChatFile[] = []
  for (const name of paths) {
    try {
      files.push({ name, bytes: await buffer(bounded(name === '-' ? process.stdin : createReadStream(name))) })
    } catch (error) {
      if (error instanceof WingnoteError) throw error
      const { code = 'unknown error' } = error as NodeJS.ErrnoException
      throw new WingnoteError('invalid_input', `${printable(name)} could not be read: ${causes[code] ?? code}.`)
    }
  }
  return files
}
