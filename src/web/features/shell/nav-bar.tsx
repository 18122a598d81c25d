import { Contrast, Menu, X } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react'
import { Link, NavLink, useLocation } from 'react-router'
import { useSession } from '../../client/session.js'
import { Button } from '../../ui/button.js'
import { Wordmark } from '../../ui/wordmark.js'
import { SessionControls } from './session-controls.js'
import { accountLink, mainLinks } from './site-links.js'
import { toggleTheme } from './theme.js'

export function NavBar(): ReactNode {
  const { user } = useSession()
  const { key: visit } = useLocation()
  const menuButton = useRef<HTMLButtonElement>(null)
  // Tied to the visit, so that following any link closes the menu.
  const [openedOn, setOpenedOn] = useState<string>()
  if (openedOn && openedOn !== visit) setOpenedOn(undefined)
  const isOpen = openedOn === visit
  const close = (): void => setOpenedOn(undefined)

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !isOpen) return
    close()
    menuButton.current?.focus()
  }

  return (
    <header className="border-b border-line">
      <div className="airmail h-1.5" />
      <nav aria-label="Main" onKeyDown={closeOnEscape} className="page flex flex-wrap items-center lg:flex-nowrap">
        <Link to="/" aria-label="Wingnote home" className="my-1.5 mr-auto flex h-11 items-center lg:my-2.5 lg:mr-5">
          <Wordmark />
        </Link>
        <Button
          look="quiet"
          size="icon"
          aria-label="Switch between light and dark"
          onClick={toggleTheme}
          className="lg:order-last lg:ml-1"
        >
          <Contrast className="size-5" />
        </Button>
        <Button
          ref={menuButton}
          look="quiet"
          size="icon"
          aria-label="Menu"
          aria-expanded={isOpen}
          aria-controls="menu"
          onClick={() => setOpenedOn(isOpen ? undefined : visit)}
          className="-mr-2 lg:hidden"
        >
          {isOpen ? <X className="size-6" /> : <Menu className="size-6" />}
        </Button>
        <div
          id="menu"
          className={`w-full min-w-0 justify-between gap-4 max-lg:animate-fade max-lg:flex-col max-lg:pb-5 lg:flex lg:items-center ${isOpen ? 'flex' : 'hidden'}`}
        >
          <ul className="shrink-0 lg:flex">
            {(user ? [...mainLinks, accountLink] : mainLinks).map(({ to, label }) => (
              <li key={to} className="border-line max-lg:border-b">
                <NavLink
                  to={to}
                  className="max-lg:display flex min-h-13 items-center text-xl decoration-post decoration-2 underline-offset-8 hover:underline aria-[current=page]:underline lg:min-h-11 lg:px-2 lg:text-sm lg:font-semibold xl:px-2.5"
                >
                  {label}
                </NavLink>
              </li>
            ))}
          </ul>
          <SessionControls onLoggedOut={close} />
        </div>
      </nav>
    </header>
  )
}
