import { describe, expect, it } from 'vitest'
import { fillBlanks } from '../../../src/engine/writers/built-in/lines/fill-blanks.js'
import { replyTo } from './run.js'

describe('a blank', () => {
  it.each([
    ['My job: nurse', "I'm [your job]. You?", "I'm a nurse. You?"],
    ['My job: Electrician', "I'm [your job]. You?", "I'm an electrician. You?"],
    ['My job: an actor.', "I'm [your job]. You?", "I'm an actor. You?"],
    ['I like hills\nMy job: retired', '[your job], for now', 'Retired, for now'],
    ['Where I live: Leeds', 'In [where you live]. Free on [day]?', 'In Leeds. Free on [day]?'],
    ['My favourite film: Up', 'I love [favourite film]', 'I love Up'],
    ['My job: nurse', 'I was [your old job]', 'I was [your old job]'],
    ['34, plumber, live in Derby', "I'm [your job] in [your town]", "I'm a plumber in Derby"],
    ['My dad is a plumber', "I'm [your job]", "I'm [your job]"],
  ])('is filled from %j only where that has the answer: %j', async (aboutMe, line, filled) => {
    expect(await fillBlanks([line], aboutMe, [])).toEqual([filled])
  })

  it("is filled from the user's own turns", async () => {
    expect(await fillBlanks(["I've got [your pets]"], '', ['I have two cats'])).toEqual(["I've got two cats"])
  })

  it('stands for a fact that nobody gave, and is not asked for again once it is kept', async () => {
    for (const text of (await replyTo('What do you do for work?')).texts) expect(text).toContain('[your job]')
    const { texts } = await replyTo('What do you do for work?', [], { aboutMe: 'My job: nurse' })
    for (const text of texts) expect(text).toMatch(/\ba nurse/i)
  })
})
