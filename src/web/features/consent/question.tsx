import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react'
import { Link } from 'react-router'
import { Button } from '../../ui/button.js'
import type { Choice } from './choice.js'

interface QuestionProps {
  choice: Choice | undefined
  takesFocus: boolean
  onChoose(choice: Choice): void
}

export function Question({ choice, takesFocus, onChoose }: QuestionProps): ReactNode {
  const banner = useRef<HTMLElement>(null)
  useLayoutEffect(() => (banner.current ? keepPageClearOf(banner.current) : undefined), [])
  useEffect(() => {
    if (!takesFocus) return
    const opener = document.activeElement
    banner.current?.focus()
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true })
    }
  }, [takesFocus])

  return (
    <section
      ref={banner}
      tabIndex={-1}
      aria-label="Analytics cookies"
      className="fixed inset-x-0 bottom-0 z-30 bg-card shadow-float outline-none"
    >
      <div className="airmail h-1" />
      <div className="page flex flex-col gap-x-8 gap-y-2.5 py-3 sm:flex-row sm:items-center sm:justify-between">
        <p className="text-sm">
          <strong>May we count your visit?</strong> Google Analytics would set cookies and see which pages and tools you
          use, never your messages. {choice && `It is ${choice === 'granted' ? 'on' : 'off'} at the moment. `}
          <Link to="/cookies" className="link whitespace-nowrap">
            About cookies
          </Link>
        </p>
        <div className="flex gap-2 *:min-w-28 *:max-sm:flex-1">
          <Button onClick={() => onChoose('denied')}>Reject</Button>
          <Button onClick={() => onChoose('granted')}>Accept</Button>
        </div>
      </div>
    </section>
  )
}

/** The footer, a focused field and a sticky button can then all stay above the banner. */
function keepPageClearOf(banner: HTMLElement): () => void {
  const { style } = document.documentElement
  const measure = (): void => style.setProperty('--consent-height', `${banner.offsetHeight}px`)
  const observer = new ResizeObserver(measure)
  observer.observe(banner)
  style.paddingBottom = 'var(--consent-height)'
  style.scrollPaddingBottom = 'calc(var(--consent-height) + 6rem)'
  return () => {
    observer.disconnect()
    for (const name of ['--consent-height', 'padding-bottom', 'scroll-padding-bottom']) style.removeProperty(name)
  }
}
