import { expect, it } from 'vitest'
import { faultsOfEntry, playbookFaults } from '../../../scripts/playbook-faults.js'
import { parseEntries } from '../../../src/engine/playbook/entries.js'

it('has no faults', () => expect(playbookFaults()).toEqual([]))

it('is read alike as Windows saves it', () => {
  const text = '## They wave\nact: greeting\nplayful: Time: 7 [or so]\n'
  expect(parseEntries(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(parseEntries(text))
  expect(parseEntries(text)[0].one('playful')).toBe('Time: 7 [or so]')
})

it.each([
  ['act: greeting\nplayfull: Hi', 'unknown key'],
  ['act: greeting\nplayful: Hi [there', 'broken blank'],
  ['act: no\nsincere: Are you sure?', 'leaves the door open'],
  ['act: waving', 'no general scene'],
  ['act: greeting\nplayful: Hi {}', 'fewer than three'],
])('has a checker that refuses %j', (lines, fault) => {
  expect(faultsOfEntry('scenes', parseEntries(`## They wave\n${lines}`)[0]).join()).toContain(fault)
})
