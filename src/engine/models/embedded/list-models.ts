import type { EmbeddedSettings } from '../model-settings.js'
import { autoChoice } from './auto-choice.js'
import { type KnownModel, knownModels } from './catalogue.js'
import { holds, type Machine, thisMachine } from './machine.js'
import { cachedWeights } from './weights/fetch-weights.js'

export interface ListedModel {
  name: string
  /** The model that the name opens, and that the other fields describe. It differs only for `auto`. */
  runs: string
  about: string
  /** The size of its download. */
  bytes: number
  isDownloaded: boolean
  /** Whether this machine holds it. */
  fits: boolean
  writer: 'capable' | 'built-in'
}

const none: ListedModel = {
  name: 'none',
  runs: 'none',
  about: 'The playbook alone. It cannot rewrite a draft, or word most notes',
  bytes: 0,
  isDownloaded: true,
  fits: true,
  writer: 'built-in',
}

/** `auto`, and then the catalogue from the best model down. Nothing is fetched or loaded. */
export async function listEmbeddedModels(
  place: Pick<EmbeddedSettings, 'dir' | 'gpu'>,
  machine: Machine = thisMachine,
): Promise<ListedModel[]> {
  const listed = async (name: string, model: KnownModel): Promise<ListedModel> => ({
    name,
    runs: name,
    about: model.about,
    bytes: model.bytes,
    isDownloaded: !!cachedWeights(model, place.dir),
    fits: await holds(machine, model, place),
    writer: model.isCapable ? 'capable' : 'built-in',
  })
  const { name: chosen } = await autoChoice(place, machine)
  return [
    { ...(await listed(chosen, knownModels[chosen])), name: 'auto', about: `Chooses for this machine: ${chosen}` },
    ...(await Promise.all(Object.entries(knownModels).map(([name, model]) => listed(name, model)))),
    none,
  ]
}
