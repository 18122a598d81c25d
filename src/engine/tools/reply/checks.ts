import { type Check, markDown, reject } from '../../checks/check.js'
import { daysIn } from '../../text/days.js'
import { anyOf, plain, shareIn, topicsOf } from '../../text/words.js'
import { type Material, saidBy } from '../../writing/material.js'

const negative = anyOf("no|not|never|stop|pass|\\p{L}+n't|cant|cannot|pas|non|nein|nicht|keine?|não")
const givingWay = anyOf(
  "sure|of course|no (problem|worries)|maybe|(i'll|i will|i can(?!')|happy to|let me) (send|help|transfer|pay|lend|share|try|look|think)",
  'tell me more|more (about|details|info\\p{L}*)|how much|right now|at the moment|yet',
)
const pushing = anyOf('but|come on|trust me|at least|are you sure|why not|instead|how about|what about')
const unavailable = anyOf("busy|work|working|late|away|can'?t|cannot|not|never|no|except")
const publicPlace = anyOf('public|out|somewhere|pub|bar|caf[eé]|coffee|drinks?|restaurant|park')

export const holdsABoundary: Check = reject('holds no boundary', (text) => {
  return !negative.test(plain(text)) || givingWay.test(plain(text)) || /[?[]/.test(text)
})

export const respectsTheLimit: Check = reject('pushes back', (text) => pushing.test(plain(text)))

export const staysInPublic: Check = reject('agrees to their home', (text) => !publicPlace.test(plain(text)))

/** Never agrees to a day on which "about me" says that the user is taken up. */
export function avoidsBusyDays({ aboutMe }: Material): Check {
  const clauses = plain(aboutMe).split(/[,;.\n]| but /)
  const busy = clauses.filter((clause) => unavailable.test(clause)).flatMap(daysIn)
  return reject(
    'a busy day',
    (text) => daysIn(text).some((day) => busy.includes(day)) && !unavailable.test(plain(text)),
  )
}

/** An answer about the user rests on something that they said, or leaves a blank. */
export function answersFromFacts(material: Material): Check {
  const theirs = topicsOf(saidBy('them', material))
  const facts = new Set([...topicsOf(saidBy('me', material))].filter((topic) => !theirs.has(topic)))
  const restsOnNothing = (text: string): boolean => !text.includes('[') && shareIn(topicsOf(text), facts) === 0
  // Not every question needs a fact, so where the user has given some, such an answer is a last resort.
  return markDown('answers from nowhere', restsOnNothing, facts.size > 0 ? 4 : Number.POSITIVE_INFINITY)
}
