import type { Entry } from '../../../playbook/entries.js'
import { actOf, entriesOf, generalScene } from '../../../playbook/playbook.js'
import { type Chances, chanceOf, likeliest, pooled, type Reading } from '../../../reader/reading.js'

/** What the reader is sure enough of. */
export interface Sure {
  act?: string
  /** The scene itself, then the general one of its act. Either may be missing. */
  scenes: Entry[]
  isParticular: boolean
  chance: number
}

/** A wrong line hurts most here: a goodbye to someone who is staying, condolences, or a yes that nobody asked for. */
const delicate = ['no', 'stop', 'grief', 'limit', 'pushy', 'upset', 'invite', 'accept', 'cancel']
/** No line of any other act may go to a message that could well be one of these. */
const unmissable = ['no', 'stop', 'grief', 'limit', 'upset']

/** Acts that are near enough for the first one's general lines to serve them all. */
const families = [
  ['story', 'mishap', 'joke'],
  ['fact', 'liking', 'opinion'],
  ['news', 'fact', 'liking', 'looking-forward', 'good-news'],
  ['grumble', 'mishap', 'unwell', 'worry'],
  ['flirt', 'compliment', 'tease'],
]

/** Chances, which are calibrated. The usual bar is low because a near scene's lines were judged better than general ones. */
const bars = {
  usual: { scene: 0.15, act: 0.3 },
  delicate: { scene: 0.5, act: 0.55 },
  family: 0.55,
  /** The most chance of something unmissable that another act's lines can bear. */
  doubt: 0.35,
}

export const actsIn = ({ scene }: Reading): Chances => pooled(scene, actOf)

export const mayBeGrave = (reading: Reading): boolean => chanceOf(actsIn(reading), ...unmissable) > bars.doubt

export const unsure: Sure = { act: undefined, scenes: [], isParticular: false, chance: 0 }

const ofAct = (act: string, chance: number, scene?: Entry): Sure => ({
  act,
  scenes: [scene, generalScene(act)].filter((each) => each !== undefined),
  isParticular: scene !== undefined,
  chance,
})

/** The narrowest thing that passes its bar: a scene, an act, or a family of acts. */
function narrowest(reading: Reading): Sure {
  const acts = actsIn(reading)
  const barFor = (act: string): typeof bars.usual => (delicate.includes(act) ? bars.delicate : bars.usual)
  // Both end it, so doubt between the two is no reason to treat it as chat.
  const chanceOfAct = (act: string): number =>
    act === 'no' || act === 'stop' ? chanceOf(acts, 'no', 'stop') : chanceOf(acts, act)

  const [title, chance] = likeliest(reading.scene.filter(([name]) => !entriesOf('scenes').get(name)?.one('general')))
  const scene = entriesOf('scenes').get(title)
  const itsAct = scene?.one('act') ?? ''
  if (scene && chance >= barFor(itsAct).scene && chanceOfAct(itsAct) >= barFor(itsAct).act) {
    return ofAct(itsAct, chance, scene)
  }
  const [act] = likeliest(acts)
  if (chanceOfAct(act) >= barFor(act).act) return ofAct(act, chanceOfAct(act))
  const [family] = families.find((members) => chanceOf(acts, ...members) >= bars.family) ?? []
  return family ? ofAct(family, chanceOf(acts, family)) : unsure
}

export function gate(reading: Reading): Sure {
  const sure = narrowest(reading)
  return mayBeGrave(reading) && !unmissable.includes(sure.act ?? '') ? unsure : sure
}
