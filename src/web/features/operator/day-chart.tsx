import { type PointerEvent, type ReactNode, useState } from 'react'
import { shortDay } from './format.js'

interface DayChartProps {
  label: string
  /** Oldest first. */
  points: { day: string; value: number }[]
  format(value: number): string
  fill: string
}

/** A bar a day. It is a slider underneath, so a keyboard or a screen reader can read each day as a pointer does. */
export function DayChart({ label, points, format, fill }: DayChartProps): ReactNode {
  const [pickedDay, setPickedDay] = useState<string>()
  const last = points.length - 1
  const picked = points.findIndex(({ day }) => day === pickedDay)
  const index = picked === -1 ? last : picked
  const shown = points[index]
  if (!shown) return null
  const highest = Math.max(...points.map(({ value }) => value))
  const reading = `${index === last ? 'Today' : shortDay(shown.day)}: ${format(shown.value)}`

  function pickUnder({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect()
    setPickedDay(points[Math.floor(((clientX - left) / width) * points.length)]?.day)
  }

  return (
    <div className="text-sm text-soft">
      <p className="mb-1.5 flex justify-between gap-3">
        <span className="font-semibold text-ink">{reading}</span>
        <span>Highest: {format(highest)}</span>
      </p>
      <div className="relative flex h-28 border-b border-edge outline-offset-2 outline-air has-focus-visible:outline-2">
        {points.map(({ day, value }) => (
          <div key={day} className={`flex flex-1 items-end justify-center ${day === shown.day ? 'bg-sunk' : ''}`}>
            {value > 0 && (
              <div
                className={`min-h-0.5 w-3/4 rounded-t-xs ${fill}`}
                style={{ height: `${(100 * value) / highest}%` }}
              />
            )}
          </div>
        ))}
        <input
          type="range"
          aria-label={`${label} by day`}
          aria-valuetext={reading}
          max={last}
          value={index}
          onChange={(event) => setPickedDay(points[event.target.valueAsNumber]?.day)}
          onPointerMove={pickUnder}
          className="absolute inset-0 size-full opacity-0"
        />
      </div>
      <p className="mt-1 flex justify-between">
        <span>{shortDay(points[0]?.day ?? shown.day)}</span>
        <span>Today</span>
      </p>
    </div>
  )
}
