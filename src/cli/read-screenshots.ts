import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import sharp from 'sharp'
import { packageRoot } from '../boot/package-root.js'
import type { Chat } from '../chats/chat.js'
import { modelPath } from '../chats/screenshots/languages.js'
import type { Decode, ImageFile } from '../chats/screenshots/open-picture.js'
import { createScreenshotReader, type Platform } from '../chats/screenshots/screenshot-reader.js'

interface NamedBytes {
  name: string
  bytes: Uint8Array
}

const decode: Decode = async (bytes, scale) => {
  const image = sharp(bytes, { autoOrient: true })
  const { autoOrient } = await image.metadata()
  const { data, info } = await image
    .resize(Math.ceil(autoOrient.width * scale))
    .flatten({ background: 'white' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
  return { data, width: info.width, height: info.height }
}

const library = pathToFileURL(createRequire(import.meta.url).resolve('tesseract-wasm'))

export const nodePlatform: Platform = {
  decode,
  loadProgram: () => readFile(new URL('tesseract-core.wasm', library)),
  // The same files that the pages are served.
  loadModel: (language) => readFile(new URL(`dist/web/client/${modelPath(language)}`, packageRoot)),
}

const reader = createScreenshotReader(nodePlatform)

const asImage = ({ name, bytes }: NamedBytes): ImageFile => ({
  name,
  size: bytes.length,
  bytes: async () => new Uint8Array(bytes),
})

export const readScreenshotFiles = (files: NamedBytes[]): Promise<Chat> => reader.readChat(files.map(asImage))
