import { type ReactNode, useEffect } from 'react'
import { flushSync } from 'react-dom'
import { aims } from '../../../contract/aims.js'
import type { Box } from '../../ui/chat-box/use-chat-box.js'
import { coveringRadio } from '../../ui/segments.js'
import { knownQuietDays } from './reply-request.js'

const silences = [
  { days: 0, name: 'Hours' },
  { days: 2, name: 'A day or two' },
  { days: 4, name: 'A few days' },
  { days: 7, name: 'A week' },
  { days: 21, name: 'Weeks' },
]

function daysAgo(days: number): string {
  return new Intl.RelativeTimeFormat('en-GB', { numeric: 'auto' }).format(-days, 'day')
}

const focusChosen = (): void => document.querySelector<HTMLElement>('input[name=aim]:checked')?.focus()

export function AimPicker({ box, takesFocus }: { box: Box; takesFocus?: boolean }): ReactNode {
  const { conversation, setConversation, turns } = box
  const { aim = 'keep_chatting', quietDays } = conversation
  const knownDays = knownQuietDays(box)
  const wroteLast = turns.at(-1)?.from === 'me' && turns.some(({ from }) => from === 'them')
  useEffect(() => (takesFocus ? focusChosen() : undefined), [takesFocus])

  function chooseGoneQuiet(): void {
    flushSync(() => setConversation({ ...conversation, aim: 'gone_quiet' }))
    focusChosen()
  }

  return (
    <fieldset className="min-w-0">
      <legend className="font-semibold">Your aim</legend>
      <div className="grid grid-cols-3 gap-1.5 py-1.5 sm:gap-2">
        {aims.map(({ id, name }) => (
          <Chip
            key={id}
            group="aim"
            isChosen={aim === id}
            onChoose={() => setConversation({ ...conversation, aim: id })}
          >
            {name}
          </Chip>
        ))}
      </div>
      {wroteLast && aim === 'keep_chatting' && (
        <p className="flex flex-wrap items-center gap-x-2 text-sm text-soft">
          The last message is yours.
          <button type="button" onClick={chooseGoneQuiet} className="min-h-11 font-semibold text-air">
            Get help with the silence
          </button>
        </p>
      )}
      {aim === 'gone_quiet' && knownDays !== undefined && (
        <p className="text-sm text-soft">The last message was {knownDays ? daysAgo(knownDays) : 'under a day ago'}.</p>
      )}
      {aim === 'gone_quiet' && knownDays === undefined && (
        <fieldset className="mt-1.5 min-w-0">
          <legend className="eyebrow">Quiet for how long?</legend>
          <div className="flex flex-wrap gap-1.5 py-1.5 sm:gap-2">
            {silences.map(({ days, name }) => (
              <Chip
                key={days}
                group="quiet-days"
                isChosen={quietDays === days}
                onChoose={() => setConversation({ ...conversation, quietDays: days })}
              >
                {name}
              </Chip>
            ))}
          </div>
        </fieldset>
      )}
    </fieldset>
  )
}

interface ChipProps {
  group: string
  isChosen: boolean
  onChoose(): void
  children: string
}

function Chip({ group, isChosen, onChoose, children }: ChipProps): ReactNode {
  return (
    <label className="relative flex min-h-11 grow items-center justify-center rounded-bubble border border-line bg-paper px-2 text-center text-sm leading-tight font-semibold transition-colors hover:border-edge has-checked:border-ink has-checked:bg-ink has-checked:text-paper">
      <input type="radio" name={group} checked={isChosen} onChange={onChoose} className={coveringRadio} />
      {children}
    </label>
  )
}
