import { readFile } from 'node:fs/promises'
import { text } from 'node:stream/consumers'
import { WingnoteError } from '../contract/errors.js'
import { limits } from '../contract/limits.js'

/** The argument itself, or standard input when it is `-` or left out of a pipe. */
export async function readText(argument: string | undefined): Promise<string | undefined> {
  const fromStdin = argument === '-' || (argument === undefined && !process.stdin.isTTY)
  return fromStdin ? (await text(bounded(process.stdin))).replace(/\r\n?/g, '\n').trim() : argument
}

async function* bounded(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let bytes = 0
  for await (const chunk of stream) {
    bytes += chunk.length
    if (bytes > limits.requestBytes) {
      throw new WingnoteError('too_large', `Standard input is over the limit of ${limits.fieldCharacters} characters.`)
    }
    yield chunk
  }
}

/** `--history` is the API's list of turns, as JSON or as the path of a file that holds it. */
export async function readHistory(option: string | undefined): Promise<unknown> {
  if (option === undefined) return undefined
  try {
    return JSON.parse(/^\s*\[/.test(option) ? option : new TextDecoder().decode(await readFile(option)))
  } catch (error) {
    const cause =
      error instanceof SyntaxError
        ? 'is not valid JSON'
        : `could not be read (${(error as NodeJS.ErrnoException).code})`
    throw new WingnoteError('invalid_input', `--history ${cause}. It should look like [{"from":"me","text":"hi"}].`)
  }
}
