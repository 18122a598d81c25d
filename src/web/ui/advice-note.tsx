import type { ReactNode } from 'react'
import type { Advice, Replies } from '../../contract/tool-answers.js'

const headlines: Record<Exclude<Advice['move'], 'unsure'>, string> = {
  nudge: 'One light nudge',
  close: 'A kind close',
  nothing: 'Send nothing for now',
  accept: 'Take their no',
  caution: 'A word of caution',
}

/** Goes above the replies, if there are any. */
export function AdviceNote({ advice, replies }: Replies): ReactNode {
  if (!advice || advice.move === 'unsure') return null
  if (advice.move === 'nothing' && replies.length > 0) {
    return (
      <div role="alert" className="rounded-field bg-amber-wash p-4">
        <h4 className="display text-xl leading-tight text-amber">Best to send nothing</h4>
        <p className="mt-1">{advice.text}</p>
      </div>
    )
  }
  return (
    <div className="rounded-field bg-blue-wash p-4">
      <h4 className="display text-xl leading-tight text-blue">{headlines[advice.move]}</h4>
      <p className="mt-1">{advice.text}</p>
      {advice.move !== 'caution' && (
        <p className="mt-2 text-sm text-soft">
          This advice comes from fixed rules, not from the model.{advice.move === 'nothing' && ' It cost no use.'}
        </p>
      )}
    </div>
  )
}
