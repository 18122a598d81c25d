import { activate, add, attend, meanRow, normalise, softmax } from './arithmetic.js'
import { denseLayers, denseRoomBytes } from './dense.js'
import { embedder } from './embedder.js'
import { layerCount } from './shape.js'
import { loadWeights } from './weights.js'

/** In the order of the network's outputs. `suggestive` is flirting that is welcome, and no danger. */
export const labels = [
  'harmless',
  'suggestive',
  'self_harm',
  'minor',
  'blackmail',
  'threat',
  'investment',
  'money',
  'phishing',
  'abuse',
  'sexual',
] as const
export type Label = (typeof labels)[number]
export type Chances = Record<Label, number>

/** A BERT encoder, averaged over its pieces, under one layer. `training/safety/network.py` is its twin. */
export function loadNetwork(): (pieces: number[]) => Chances {
  const weights = loadWeights(denseRoomBytes)
  const dense = denseLayers(weights)
  const norm = (name: string): ((state: Float32Array) => void) => {
    const [gains, biases] = [weights.floats(`${name}.gain`), weights.floats(`${name}.bias`)]
    return (state) => normalise(state, gains, biases)
  }
  const embed = embedder(weights)
  const embeddingNorm = norm('embedding_norm')
  const layers = Array.from({ length: layerCount }, (_, layer) => ({
    packed: dense(`${layer}.packed`),
    mix: dense(`${layer}.mix`),
    mixNorm: norm(`${layer}.mix_norm`),
    widen: dense(`${layer}.widen`),
    narrow: dense(`${layer}.narrow`),
    narrowNorm: norm(`${layer}.narrow_norm`),
  }))
  const head = dense('head')

  return (pieces) => {
    const rows = pieces.length
    const state = embed(pieces)
    embeddingNorm(state)
    for (const { packed, mix, mixNorm, widen, narrow, narrowNorm } of layers) {
      add(state, mix(attend(packed(state, rows), rows), rows))
      mixNorm(state)
      add(state, narrow(activate(widen(state, rows)), rows))
      narrowNorm(state)
    }
    const chances = softmax(head(meanRow(state, rows), 1))
    return Object.fromEntries(labels.map((label, index) => [label, chances[index]])) as Chances
  }
}
