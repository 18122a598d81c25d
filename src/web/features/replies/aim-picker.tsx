import type { ReactNode } from 'react'
import { quietDaysOf } from '../../../chats/as-request.js'
import { aims } from '../../../contract/aims.js'
import type { Box } from '../../ui/chat-box/use-chat-box.js'
import { coveringRadio } from '../../ui/segments.js'

const silences = [
  { days: 0, name: 'Hours' },
  { days: 2, name: 'A day or two' },
  { days: 4, name: 'A few days' },
  { days: 7, name: 'A week' },
  { days: 21, name: 'Weeks' },
]

const row =
  '-mx-4 flex snap-x scroll-px-4 gap-2 overflow-x-auto px-4 py-1.5 [scrollbar-width:none] sm:mx-0 sm:flex-wrap sm:overflow-visible sm:px-0'

function daysAgo(days: number): string {
  return new Intl.RelativeTimeFormat('en-GB', { numeric: 'auto' }).format(-days, 'day')
}

export function AimPicker({ box: { conversation, setConversation, turns } }: { box: Box }): ReactNode {
  const { aim = 'keep_chatting', quietDays } = conversation
  const knownDays = quietDaysOf(turns, Date.now())
  const wroteLast = turns.at(-1)?.from === 'me' && turns.some(({ from }) => from === 'them')
  return (
    <fieldset className="min-w-0">
      <legend className="font-semibold">Your aim</legend>
      <div className={row}>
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
        <p className="text-sm text-soft">
          The last message is yours. Waiting to hear back?{' '}
          <button
            type="button"
            onClick={() => {
              const radio = document.querySelectorAll<HTMLElement>('input[name=aim]')
              radio[aims.findIndex(({ id }) => id === 'gone_quiet')]?.focus()
              setConversation({ ...conversation, aim: 'gone_quiet' })
            }}
            className="min-h-11 font-semibold text-air"
          >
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
          <div className={row}>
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
    <label className="relative flex min-h-11 shrink-0 snap-start items-center rounded-full border border-line bg-paper px-3.5 text-sm font-semibold transition-colors hover:border-edge has-checked:border-ink has-checked:bg-ink has-checked:text-paper">
      <input type="radio" name={group} checked={isChosen} onChange={onChoose} className={coveringRadio} />
      {children}
    </label>
  )
}
