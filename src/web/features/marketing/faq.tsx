import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import type { Question } from './questions.js'

export function Faq({ questions }: { questions: Question[] }): ReactNode {
  return (
    <section className="page grid grid-cols-1 gap-x-16 gap-y-6 lg:grid-cols-[1fr_2fr]">
      <div>
        <p className="eyebrow text-post">FAQ</p>
        <h2 className="headline mt-2">Fair questions</h2>
        <p className="mt-3 text-soft">
          Yours isn’t here?{' '}
          <Link to="/contact" className="link">
            Write to us
          </Link>
        </p>
      </div>
      <div className="border-t border-line">
        {questions.map(({ question, answer, link }, index) => (
          <details key={question} open={index === 0} suppressHydrationWarning className="group border-b border-line">
            <summary className="display flex cursor-pointer list-none items-center justify-between gap-4 py-4.5 text-xl hover:text-post [&::-webkit-details-marker]:hidden">
              {question}
              <Plus className="size-5 shrink-0 text-post transition-transform group-open:rotate-45" />
            </summary>
            <p className="max-w-2xl pb-6 text-[1.0625rem] leading-relaxed text-soft">
              {answer}{' '}
              {link && (
                <Link to={link.to} className="link">
                  {link.label}
                </Link>
              )}
            </p>
          </details>
        ))}
      </div>
    </section>
  )
}
