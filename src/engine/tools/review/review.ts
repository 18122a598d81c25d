import type { ProfileRemark } from '../../../contract/tool-answers.js'
import { gatherMaterial } from '../../writing/material.js'
import type { Tool } from '../tool.js'
import { detailsIn } from './details.js'
import { rewriteSections } from './rewrite-sections.js'
import { sectionsOf } from './sections.js'
import { wornPhrasesIn } from './worn-phrases.js'

export const review: Tool<'review'> = {
  texts: (input) => [{ from: 'me', text: input.profile }],

  async run(model, input, { signal }) {
    const material = gatherMaterial({ from: 'me', text: input.profile }, { aboutMe: input.aboutMe })
    const sections = sectionsOf(material.subject.text)
    const ownWords = sections.map(({ text }) => text).join('\n')
    const generic = wornPhrasesIn(ownWords).map(({ quote, why }): ProfileRemark => ({ quote, why, by: 'rules' }))
    const inviting = detailsIn(ownWords)
      .slice(0, 3)
      .map((quote): ProfileRemark => ({ quote, why: 'It is particular enough to ask about.', by: 'rules' }))
    const parts = await rewriteSections(model, sections, input, signal)
    return {
      summary: `Worn phrases found: ${generic.length}. Details to ask about: ${inviting.length}.`,
      generic,
      inviting,
      parts,
      improvedVersion: parts.map(({ prompt, text }) => (prompt ? `${prompt}\n${text}` : text)).join('\n\n'),
    }
  },
}
