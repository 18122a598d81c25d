import type { ReactNode } from 'react'
import type { Option } from '../../contract/tool-answers.js'
import { Suggestion } from './suggestion.js'
import type { ToastText } from './toast.js'

interface SuggestionListProps {
  options: Option[]
  labelOf(number: number): string
  copiedToast: ToastText
  className: string
}

export function SuggestionList({ options, labelOf, copiedToast, className }: SuggestionListProps): ReactNode {
  if (options.length === 0) return null
  return (
    <ol className={`space-y-3 ${className}`}>
      {options.map((option, index) => (
        <li key={`${option.id} ${option.text}`}>
          <Suggestion label={labelOf(index + 1)} text={option.text} copiedToast={copiedToast} />
        </li>
      ))}
    </ol>
  )
}
