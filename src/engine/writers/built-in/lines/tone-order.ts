import type { ToneId } from '../../../../contract/tones.js'

/** A scene has one line a tone, and three are shown. The other two come from the tones that are most like it. */
const neighbours: Record<ToneId, ToneId[]> = {
  playful: ['witty', 'flirty', 'casual'],
  curious: ['friendly', 'sincere', 'casual'],
  confident: ['assertive', 'playful', 'charming'],
  charming: ['flirty', 'friendly', 'romantic'],
  flirty: ['playful', 'charming', 'romantic'],
  authentic: ['sincere', 'casual', 'curious'],
  witty: ['playful', 'confident', 'charming'],
  supportive: ['sincere', 'friendly', 'relaxed'],
  romantic: ['charming', 'sincere', 'flirty'],
  sincere: ['supportive', 'authentic', 'curious'],
  assertive: ['confident', 'authentic', 'sincere'],
  mysterious: ['flirty', 'witty', 'confident'],
  casual: ['relaxed', 'authentic', 'friendly'],
  friendly: ['curious', 'supportive', 'casual'],
  relaxed: ['casual', 'friendly', 'authentic'],
}

/** From the tone that suits most moments to the one that suits fewest. */
const plainestFirst: ToneId[] = [
  'friendly',
  'curious',
  'authentic',
  'sincere',
  'casual',
  'supportive',
  'relaxed',
  'playful',
  'confident',
  'witty',
  'assertive',
  'charming',
  'flirty',
  'romantic',
  'mysterious',
]

export const toneOrder = (tone: ToneId): ToneId[] => [...new Set([tone, ...neighbours[tone], ...plainestFirst])]

export const jokingTones: ToneId[] = ['playful', 'witty', 'flirty', 'mysterious']
