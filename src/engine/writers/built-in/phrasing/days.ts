import { anyOf, plain } from '../../../text/words.js'

const day = new RegExp(
  anyOf(
    '(mon|tues|wednes|thurs|fri|satur|sun)days?|tues?|weds?|thurs?|fri|(?<=(on|this|next|meet|free|do|or) )(mon|sat|sun)|tonight|tomorrow|yesterday',
    'lunes|martes|miércoles|jueves|viernes|sábado|domingo|lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche',
    'montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag|(lune|marte|mercole|giove|vener)d[iì]|sabato|domenica',
    '(segunda|terça|quarta|quinta|sexta)-feira',
  ),
  'gu',
)

/** The days that a text names, each as its first three letters so that "Weds" meets "Wednesday". */
export const daysIn = (text: string): string[] =>
  (
    plain(text)
      .replace(/\b(tmrw?|2moro|2morrow)\b/g, 'tomorrow')
      .replace(/\b(2nite|2night|tonite)\b/g, 'tonight')
      .match(day) ?? []
  ).map((name) => name.slice(0, 3))
