import type { ReactNode } from 'react'
import { type DayFigures, type Overview, totalOf } from '../../../contract/operator.js'
import { Bar } from '../../ui/bar.js'
import { DayChart } from './day-chart.js'
import { count, dollars } from './format.js'
import { Panel } from './panel.js'

type Read = (day: DayFigures) => number

const sumOf = (days: DayFigures[], read: Read): number => days.reduce((sum, day) => sum + read(day), 0)

export function ByDay({ days, spend }: Overview): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
      <Trend title="Uses" days={days} read={({ answers }) => totalOf(answers)}>
        <Breakdown counts={days.map(({ answers }) => answers)} />
      </Trend>
      <Trend title="Sign-ups" days={days} read={({ signUps }) => signUps} />
      <Trend title="Failures" days={days} read={({ failures }) => totalOf(failures)} fill="bg-post">
        <Breakdown counts={days.map(({ failures }) => failures)} />
      </Trend>
      <Trend title="Model spend" days={days} read={(day) => day.dollars} format={dollars} fill="bg-amber-bar">
        <SpendNotes days={days} spend={spend} />
      </Trend>
    </div>
  )
}

interface TrendProps {
  title: string
  days: DayFigures[]
  read: Read
  format?(value: number): string
  fill?: string
  children?: ReactNode
}

function Trend({ title, days, read, format = count, fill = 'bg-air', children }: TrendProps): ReactNode {
  const points = days.map((day) => ({ day: day.day, value: read(day) }))
  return (
    <Panel title={title} figure={format(sumOf(days, read))} caption={`in ${days.length} days`}>
      <DayChart label={title} points={points} format={format} fill={fill} />
      {children}
    </Panel>
  )
}

/** By the names that the API and the logs use, the commonest first. */
function Breakdown({ counts }: { counts: Record<string, number>[] }): ReactNode {
  const totals = new Map<string, number>()
  for (const [name, more] of counts.flatMap((day) => Object.entries(day))) {
    totals.set(name, (totals.get(name) ?? 0) + more)
  }
  if (totals.size === 0) return null
  return (
    <ul className="mt-3 flex flex-wrap gap-1.5 text-sm">
      {[...totals]
        .sort(([, a], [, b]) => b - a)
        .map(([name, total]) => (
          <li key={name} className="rounded-full bg-sunk px-2.5 py-1">
            {name} <strong>{count(total)}</strong>
          </li>
        ))}
    </ul>
  )
}

function SpendNotes({ days, spend: { ceiling, hasPrices } }: Pick<Overview, 'days' | 'spend'>): ReactNode {
  const total = (name: 'calls' | 'estimatedCalls' | 'inputTokens' | 'outputTokens'): number =>
    sumOf(days, (day) => day[name])
  const today = days.at(-1)?.dollars ?? 0
  const isReached = ceiling !== null && today >= ceiling
  return (
    <div className="mt-3 space-y-2 text-sm text-soft">
      {ceiling !== null && (
        <>
          <Bar percent={Math.min(100, (100 * today) / ceiling)} fill={isReached ? 'bg-post' : 'bg-amber-bar'} />
          <p className={isReached ? 'font-semibold text-red' : ''}>
            {dollars(today)} of today’s {dollars(ceiling)} ceiling.
            {isReached && ' The tools are stopped until midnight UTC.'}
          </p>
        </>
      )}
      {total('calls') === 0 ? (
        <p>No calls to a hosted model.</p>
      ) : (
        <p>
          {count(total('inputTokens'))} tokens in and {count(total('outputTokens'))} out, in {count(total('calls'))}{' '}
          {total('calls') === 1 ? 'call' : 'calls'}
          {total('estimatedCalls') > 0 && ` (${count(total('estimatedCalls'))} estimated)`}.
          {!hasPrices && ' No prices are set, so new calls count as $0.'}
        </p>
      )}
    </div>
  )
}
