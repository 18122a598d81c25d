import type { Prompt } from '../models/model.js'
import { untuned } from '../models/without-adapter.js'
import type { Brief } from '../writing/fit-prompt.js'
import { coachBrief } from './coach/brief.js'
import { decodeBrief } from './decode/brief.js'
import { answerBrief, chatBrief, limitBrief, planBrief } from './reply/briefs.js'
import { decliningBrief } from './reply/declining.js'
import { rewriteBrief } from './rewrite/brief.js'
import { startersBrief } from './starters/brief.js'

const fixedPart = (brief: Brief): Prompt => ({ ...brief, input: '' })

/** The fixed text of every prompt, for a model that can read it ahead of time. */
export const fixedPrompts: Prompt[] = [
  ...[chatBrief, answerBrief, planBrief, limitBrief, decliningBrief, startersBrief, decodeBrief].map(fixedPart),
  ...[rewriteBrief, coachBrief].map(fixedPart).map(untuned),
]
