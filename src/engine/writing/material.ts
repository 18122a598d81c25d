import type { Turn } from '../../contract/tool-requests.js'
import { separateCommands } from '../text/commands.js'
import { type Language, languageOf } from '../text/language.js'

export interface Background {
  history?: Turn[] | null
  aboutMe?: string | null
}

/** What a tool has to work from, with any text aimed at the model taken out. */
export interface Material {
  /** The received message, draft or profile. */
  subject: Turn
  history: Turn[]
  aboutMe: string
  commands: string
  language: Language | undefined
}

const onlyCommands = '(a pasted command meant for a chatbot)'

export function gatherMaterial(subject: Turn, { history, aboutMe }: Background): Material {
  const commands: string[] = []
  const clean = ({ from, text }: Turn): Turn => {
    const separated = separateCommands(text.replace(/[^\P{Cc}\n]/gu, ' ').trim())
    // A draft that is all command is still the user's draft, and there is nothing else to rewrite.
    if (!separated.kept && from === 'me') return { from, text: separated.commands }
    commands.push(separated.commands)
    return { from, text: separated.kept || (separated.commands && onlyCommands) }
  }
  const turns = (history ?? []).map(clean).filter((turn) => turn.text)
  const current = clean(subject)
  const recentChat = [...turns.slice(-4), current].map((turn) => turn.text).join('\n')
  return {
    subject: current,
    history: turns,
    aboutMe: clean({ from: 'me', text: aboutMe ?? '' }).text,
    commands: commands.join(' ').trim(),
    language: languageOf(current.text) ?? languageOf(recentChat),
  }
}

/** All that one side has said. For the user, that includes "about me". */
export function saidBy(from: Turn['from'], { subject, history, aboutMe }: Material): string {
  const turns = [...history, subject].filter((turn) => turn.from === from).map((turn) => turn.text)
  return (from === 'me' ? [aboutMe, ...turns] : turns).join('\n')
}

export const allSaid = (material: Material): string => `${saidBy('me', material)}\n${saidBy('them', material)}`
