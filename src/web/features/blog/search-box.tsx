import { Search } from 'lucide-react'
import { type FormEvent, type ReactNode, useEffect, useEffectEvent, useRef } from 'react'
import { useLocation, useNavigate, useNavigationType } from 'react-router'
import { Button } from '../../ui/button.js'
import { type ArticleFilter, filterPath } from './article-filter.js'
import { hub } from './hub.js'

/** A plain GET form that, once scripts run, rewrites the address at each keystroke. */
export function SearchBox({ filter: { query = '', category } }: { filter: ArticleFilter }): ReactNode {
  const field = useRef<HTMLInputElement>(null)
  const navigate = useNavigate()
  const location = useLocation()
  const isFromTyping = useNavigationType() === 'REPLACE' && location.state === 'typing'

  function search(): void {
    const path = filterPath({ query: field.current?.value, category })
    navigate(path, { replace: true, preventScrollReset: true, state: 'typing' })
  }

  // The address trails the field by a moment, so it sets the field only after a link or the Back button.
  const shown = useRef(location)
  useEffect(() => {
    if (field.current && shown.current !== location && !isFromTyping) field.current.value = query
    shown.current = location
  }, [location, isFromTyping, query])

  const keepEarlyTyping = useEffectEvent(() => {
    if (field.current?.value !== query) search()
  })
  useEffect(() => keepEarlyTyping(), [])

  function submit(event: FormEvent): void {
    event.preventDefault()
    search()
  }

  return (
    <search>
      <form action={hub.path} onSubmit={submit} className="relative">
        <input
          ref={field}
          type="search"
          name="q"
          defaultValue={query}
          onChange={search}
          aria-label="Search articles"
          placeholder="Search articles"
          autoComplete="off"
          dir="auto"
          className="block h-14 w-full rounded-full border border-edge bg-card pr-15 pl-5 text-base focus-visible:-outline-offset-1"
        />
        {category && <input type="hidden" name="category" value={category} />}
        <Button type="submit" look="ink" size="icon" aria-label="Search" className="absolute top-1.5 right-1.5">
          <Search className="size-5" />
        </Button>
      </form>
    </search>
  )
}
