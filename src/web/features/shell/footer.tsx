import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { Wordmark } from '../../ui/wordmark.js'
import { legalLinks, mainLinks, type SiteLink } from './site-links.js'

export function Footer(): ReactNode {
  return (
    <footer className="mt-16 border-t border-line bg-sunk/50">
      <div className="page grid grid-cols-2 gap-x-4 gap-y-8 py-10 md:grid-cols-[2fr_1fr_1fr]">
        <div className="col-span-2 space-y-2 md:col-span-1">
          <Wordmark />
          <p className="text-soft">A little help with the next message.</p>
          <p className="text-sm font-semibold text-green">Currently in free beta - All features unlocked at no cost</p>
        </div>
        <LinkColumn title="Quick Links" links={mainLinks} />
        <LinkColumn title="Legal" links={legalLinks} />
      </div>
      <div className="airmail h-1.5" />
    </footer>
  )
}

function LinkColumn({ title, links }: { title: string; links: SiteLink[] }): ReactNode {
  return (
    <nav aria-label={title}>
      <p className="eyebrow mb-1">{title}</p>
      <ul>
        {links.map(({ to, label }) => (
          <li key={to}>
            <Link to={to} className="flex min-h-11 items-center text-[0.9375rem] hover:underline md:min-h-9">
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  )
}
