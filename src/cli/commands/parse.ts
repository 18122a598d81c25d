import { Command } from 'commander'
import type { Chat, ChatTurn } from '../../chats/chat.js'
import { assignSides, chatAuthors } from '../../chats/sides.js'
import { WingnoteError } from '../../contract/errors.js'
import { readFiles } from '../read-files.js'
import { printable, section } from '../terminal-text.js'

export const parseCommand = (): Command =>
  new Command('parse')
    .description('show the messages in a pasted chat, an export or screenshots')
    .argument('<file...>', 'files to read; "-" is standard input')
    .option('--me <name>', 'which of the authors you are')
    .option('--json', 'print {chats: [{title, turns: [{author, from, text, at}]}]}')
    .action(async (paths: string[], { me, json }: { me?: string; json?: boolean }) => {
      const read = await readChats(paths)
      const chats = me === undefined ? read : withMe(read, me)
      process.stdout.write(`${json ? asJson(chats) : printable(chats.map(describe).join('\n\n'))}\n`)
      const remark = json ? undefined : remarkOn(chats)
      if (remark) process.stderr.write(`\n${remark}\n`)
    })

async function readChats(paths: string[]): Promise<Chat[]> {
  // Loaded here so that the other commands start without the readers.
  const { readChatFiles } = await import('../../chats/read-file.js')
  return readChatFiles(await readFiles(paths))
}

const plainName = (name: string): string => name.normalize().trim().toLowerCase()

function withMe(chats: Chat[], name: string): Chat[] {
  const authors = [...new Set(chats.flatMap(chatAuthors))]
  const me = authors.includes(name) ? name : authors.find((author) => plainName(author) === plainName(name))
  if (me === undefined) {
    const known = authors.length ? `The authors are: ${authors.slice(0, 10).join(', ')}.` : 'It gives no names.'
    throw new WingnoteError('invalid_input', printable(`--me names nobody in this chat. ${known}`))
  }
  return chats.map((chat) => assignSides(chat, me))
}

function asJson(chats: Chat[]): string {
  const body = {
    chats: chats.map(({ title, turns }) => ({
      title,
      turns: turns.map(({ author, from, text, at }) => ({ author, from, text, at })),
    })),
  }
  // JSON leaves these control characters as they are, and a terminal would obey them.
  return JSON.stringify(body, null, 2).replace(
    /[\x7f-\x9f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  )
}

const describe = ({ title, turns }: Chat): string =>
  section(
    `${title ?? 'Chat'} (${turns.length} ${turns.length === 1 ? 'message' : 'messages'})`,
    turns.map(describeTurn).join('\n  '),
  )

function describeTurn({ author, from, text, at }: ChatTurn): string {
  const time = at ? `${at.slice(0, 10)} ${at.slice(11, 16)}${at.endsWith('Z') ? ' UTC' : ''}  ` : ''
  const who = author && from && author.toLowerCase() !== from ? `${author} (${from})` : (author ?? from ?? '?')
  return `${time}${who}: ${text.replaceAll('\n', '\n      ')}`
}

function remarkOn(chats: Chat[]): string | undefined {
  const turns = chats.flatMap((chat) => chat.turns)
  if (turns.every(({ from }) => from === 'me')) return 'These are all your own messages, so there is nothing to answer.'
  if (turns.some(({ author, from }) => author && !from)) return 'This does not say which author you are. Add --me NAME.'
}
