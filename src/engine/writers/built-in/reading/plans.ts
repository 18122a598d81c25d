import type { Thread, ThreadBubble, ThreadFinding } from '../../../../contract/tool-answers.js'
import { inOrder, runsOf, type Side } from '../../../chat/bubbles.js'
import { readAll } from '../../../reader/read.js'
import { chanceOf, likeliest, type Reading } from '../../../reader/reading.js'
import { actsIn } from './gate.js'

type Move = 'none' | 'invites' | 'accepts' | 'counters' | 'defers' | 'declines' | 'met'

/** Where the latest talk of meeting stands. */
interface Plan {
  state: 'asked' | 'countered' | 'passedOver' | 'undecided' | 'declined' | 'agreed' | 'calledOff' | 'met'
  /** Who made the move that left it there. */
  by: Side
  bubbles: ThreadBubble[]
}

const standings: Record<Plan['state'], Thread['plan']> = {
  asked: 'open',
  countered: 'open',
  passedOver: 'open',
  undecided: 'open',
  declined: 'declined',
  agreed: 'agreed',
  calledOff: 'declined',
  met: 'none',
}

/** Each is a pass of the reader, and a plan from before them has seldom outlived them. */
const latestRuns = 12

const textOf = (run: ThreadBubble[] = []): string => run.map(({ text }) => text).join(' ')

function moveIn(reading: Reading): Move {
  const [move, chance] = likeliest(reading.plan)
  // A change of subject can look like an excuse, and nobody should be told of a no on a guess.
  if (move === 'declines' && chance < 0.55) return 'none'
  return move === 'none' && chanceOf(actsIn(reading), 'after-date') > 0.6 ? 'met' : (move as Move)
}

function stateAfter(move: Move, from: Side, plan?: Plan): Plan['state'] | undefined {
  const isOpen = plan !== undefined && standings[plan.state] === 'open'
  if (move === 'met') return 'met'
  if (plan?.state === 'agreed')
    return ({ counters: 'countered', declines: 'calledOff', defers: 'undecided' } as const)[move as 'counters']
  if (!isOpen) return move === 'invites' || move === 'counters' ? 'asked' : undefined
  const isAnAnswer = plan.by !== from || plan.state === 'undecided' || plan.state === 'passedOver'
  if (move === 'none')
    return isAnAnswer && (plan.state === 'asked' || plan.state === 'countered') ? 'passedOver' : undefined
  // Whoever put it off or passed it over is the only one who can now say yes.
  if (move === 'accepts')
    return (plan.by === from) === ['undecided', 'passedOver'].includes(plan.state) ? 'agreed' : undefined
  return (
    {
      invites: plan.by === from ? 'asked' : 'countered',
      counters: 'countered',
      defers: 'undecided',
      declines: 'declined',
    } as const
  )[move]
}

/** Follows the plan through the latest turns. The reader says what each does to it. */
export async function howPlansGo(bubbles: ThreadBubble[]): Promise<{ plan: Thread['plan']; finding: ThreadFinding }> {
  const all = runsOf(bubbles)
  const runs = all.slice(-latestRuns)
  const readings = await readAll(runs.map((run, place) => ({ text: textOf(run), before: textOf(runs[place - 1]) })))
  let plan: Plan | undefined
  for (const [place, run] of runs.entries()) {
    const by = (run[0] as ThreadBubble).from
    const state = stateAfter(moveIn(readings[place] as Reading), by, plan)
    const earlier = state === 'asked' || state === 'met' ? [] : (plan?.bubbles ?? [])
    if (state) plan = { state, by, bubbles: [...earlier, ...run.slice(-2)] }
  }
  if (plan) return { plan: standings[plan.state], finding: findingOf(plan) }
  const text = `We found no suggestion to meet${all.length > latestRuns ? ' in the latest turns' : ''}, from either of you.`
  return { plan: 'none', finding: { about: 'plans', effort: null, text, bubbles: [] } }
}

function findingOf({ state, by, bubbles }: Plan): ThreadFinding {
  const [mover, other] = by === 'me' ? ['You', 'They'] : ['They', 'You']
  const otherSide = by === 'me' ? 'them' : 'me'
  const outcomes: Record<Plan['state'], [ThreadFinding['effort'], string]> = {
    asked: [by, `${mover} have suggested meeting. ${other} have not answered yet.`],
    countered: ['both', `A plan is on its way. ${mover} have come back with a suggestion, which awaits an answer.`],
    passedOver: [null, `${other} suggested meeting. We found no clear yes or no in the reply.`],
    undecided: [otherSide, `${other} suggested meeting. ${mover} did not say yes, or offer another time.`],
    declined: [otherSide, `${other} suggested meeting. ${mover} said no, and offered no other time.`],
    agreed: ['both', 'You have agreed to meet.'],
    calledOff: [otherSide, `You had a plan. ${mover} called it off, and offered no other time.`],
    met: ['both', 'It sounds as if you have met. We found no new plan since.'],
  }
  const [effort, text] = outcomes[state]
  return { about: 'plans', effort, text, bubbles: inOrder(bubbles).slice(-4) }
}
