import type { Chat, ChatTurn, Side } from '../../../chats/chat.js'
import { mergeTurns } from '../../../chats/merge-turns.js'
import { sharesTheirWords } from '../../../chats/same-person.js'
import { gistsOf, sameness } from '../../../chats/same-turn.js'
import { chatAuthors } from '../../../chats/sides.js'
import { type Conversation, readConversation } from '../conversation.js'
import { readDraft, writeDraft } from '../drafts.js'
import { type BoxPlace, change, giveBack, onOtherSide, revise, takeTyped, undo } from './changes.js'
import { type Account, intakeOf, type Question, updateIntake } from './intake.js'
import { keptPart } from './kept-part.js'
import { learnVoice } from './learn-voice.js'

// From chats that were read to bubbles in the box, asking the user only what the source leaves open.

const ownNameDraft = 'own-name'
/** Any two chats may share a "hey" or a "how are you?". */
const tellingOverlap = 25
const turnsOnAScreen = 20

export const countOf = (messages: number): string =>
  `${messages.toLocaleString('en-GB')} ${messages === 1 ? 'message' : 'messages'}`

/** `me` is null where none of the authors is the user. */
function withSides(chat: Conversation, me: string | null): Conversation {
  const others = chatAuthors(chat).filter((author) => author !== me)
  return {
    ...chat,
    title: chat.title ?? (others.length === 1 ? (others[0] ?? null) : null),
    turns: chat.turns.map((turn) => ({ ...turn, from: turn.from ?? (me && turn.author === me ? 'me' : 'them') })),
  }
}

const charactersIn = (turns: ChatTurn[]): number => turns.reduce((sum, { text }) => sum + text.length, 0)

/** A shared name is not enough: plenty of people have two matches called Sam. */
function continues(current: Conversation, chat: Chat): boolean {
  // What joins a saved match is stored, so that takes more proof.
  if (current.matchId !== undefined) return sharesTheirWords(current.turns, chat.turns)
  const merged = mergeTurns(current.turns, chat.turns)
  return charactersIn(current.turns) + charactersIn(chat.turns) - charactersIn(merged) >= tellingOverlap
}

function ask({ name }: BoxPlace, question: Question, pasted: string | undefined): void {
  updateIntake(name, { question: { ...question, pasted } })
}

export function settle(place: BoxPlace, chats: Conversation[], pasted?: string): void {
  const [chat] = chats
  updateIntake(place.name, { question: undefined })
  if (!chat) return
  if (chats.length > 1) {
    learnVoice(chats)
    ask(place, { ask: 'which-chat', chats }, pasted)
  } else if (chat.turns.some(({ from }) => !from)) {
    const me = readDraft(ownNameDraft)
    const authors = chatAuthors(chat)
    if (authors.length === 0) settle(place, [{ ...withSides(chat, null), hasGuessedSides: true }], pasted)
    else if (authors.includes(me)) settle(place, [withSides(chat, me)], pasted)
    else ask(place, { ask: 'who-is-who', chat }, pasted)
  } else {
    const current = readConversation(place.name)
    if (current.turns.length === 0 || continues(current, chat)) addToChat(place, chat, pasted)
    else ask(place, { ask: 'same-person', chat }, pasted)
  }
}

/**
 * A share comes from another app, where the user could not see what was left in the box. So it is not held up by a
 * question: unless it joins up, it starts a new chat, which one tap takes back.
 */
export function settleShare(place: BoxPlace, chats: Conversation[], pasted?: string): void {
  const [chat] = chats
  const current = readConversation(place.name)
  const hasBubbles = current.turns.length > 0
  const isPlain = chat && chats.length === 1 && chat.turns.every(({ from }) => from)
  if (isPlain && (hasBubbles ? !continues(current, chat) : readDraft(place.fieldName)))
    replaceChat(place, chat, undefined, hasBubbles ? chat : undefined)
  else settle(place, chats, pasted)
}

export function joinLastChat(place: BoxPlace, chat: Conversation): void {
  undo(place)
  addToChat(place, chat)
}

export function sayWhoIsMe(place: BoxPlace, chat: Conversation, me: string | null, pasted?: string): void {
  if (me) writeDraft(ownNameDraft, me)
  settle(place, [withSides(chat, me)], pasted)
}

export function swapSides(place: BoxPlace): void {
  const chat = readConversation(place.name)
  const nameOf = (side: Side): string | undefined =>
    chat.turns.find(({ from, author }) => from === side && author)?.author ?? undefined
  const [wasMe, wasThem] = [nameOf('me'), nameOf('them')]
  if (wasMe === readDraft(ownNameDraft)) writeDraft(ownNameDraft, wasThem ?? '')
  const title = chat.title === wasThem ? (wasMe ?? null) : chat.title
  revise(place, { title, turns: chat.turns.map(onOtherSide) }, { what: 'Sides swapped.' })
  learnVoice([readConversation(place.name)])
}

function fill(place: BoxPlace, chat: Conversation, account: Account): void {
  updateIntake(place.name, { question: undefined })
  change(place, keptPart(chat), account)
  learnVoice([readConversation(place.name)])
}

/** Left in the field, a typed message that has now arrived as a bubble would be answered in place of newer ones. */
function takeRepeated(place: BoxPlace, arrived: ChatTurn[]): string | undefined {
  const [typed] = gistsOf([{ author: null, from: 'them', text: readDraft(place.fieldName), at: null }])
  const latest = gistsOf(arrived.slice(-turnsOnAScreen))
  return typed && latest.some((gist) => sameness(typed, gist) >= 1) ? takeTyped(place) : undefined
}

export function addToChat(place: BoxPlace, chat: Conversation, pasted?: string): void {
  const current = readConversation(place.name)
  const turns = mergeTurns(current.turns, chat.turns)
  const added = turns.length - current.turns.length
  const news = added > 0 ? `Added ${countOf(added)}.` : 'Nothing new in that.'
  fill(
    place,
    { ...chat, ...current, title: current.title ?? chat.title, turns },
    {
      what: current.turns.length > 0 ? news : `Read ${countOf(turns.length + (chat.leftOut ?? 0))}.`,
      undoLabel: pasted && 'Keep as plain text',
      text: [takeRepeated(place, turns.slice(current.turns.length)), pasted].filter(Boolean).join('\n'),
    },
  )
}

/** Whatever was typed belongs to the old chat, and goes with it. */
export function replaceChat(place: BoxPlace, chat: Conversation, pasted?: string, unjoined?: Conversation): void {
  const text = [takeTyped(place), pasted].filter(Boolean).join('\n')
  fill(place, chat, { what: 'Started a new chat.', text, unjoined })
}

export function dismissQuestion(place: BoxPlace): void {
  giveBack(place, intakeOf(place.name).question?.pasted)
  updateIntake(place.name, { question: undefined })
}
