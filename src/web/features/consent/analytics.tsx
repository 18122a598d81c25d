import type { ReactNode } from 'react'
import { type Choice, saveChoice, useChoice } from './choice.js'
import { Question } from './question.js'
import { useReports } from './use-reports.js'

interface AnalyticsProps {
  id: string
  isReopened: boolean
  onChosen(): void
}

export function Analytics({ id, isReopened, onChosen }: AnalyticsProps): ReactNode {
  const choice = useChoice()
  useReports(id, choice === 'granted')

  function choose(next: Choice): void {
    saveChoice(next)
    onChosen()
  }

  if (choice && !isReopened) return null
  return <Question choice={choice} takesFocus={isReopened} onChoose={choose} />
}
