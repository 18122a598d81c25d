import { imageMeta } from 'image-meta'
import { WingnoteError } from '../../contract/errors.js'
import { limits } from '../../contract/limits.js'
import type { Picture } from './picture.js'

export interface ImageFile {
  name: string
  size: number
  bytes(): Promise<Uint8Array<ArrayBuffer>>
}

/** Turns the image upright, lays it on white, and shrinks it by `scale`. */
export type Decode = (bytes: Uint8Array<ArrayBuffer>, scale: number) => Promise<Picture>

const enoughWidth = 1400
/** The largest canvas that Safari draws on. */
const mostPixels = 16_000_000

/** The limits are checked on the file's header, before any pixel is unpacked. */
export async function openPicture({ name, size, bytes: read }: ImageFile, decode: Decode): Promise<Picture> {
  if (size > limits.fileBytes) {
    throw new WingnoteError('too_large', `${name} is over the limit of ${limits.fileBytes / 1024 / 1024} MB.`)
  }
  const refusal = (cause: string): WingnoteError => new WingnoteError('invalid_input', `${name} ${cause}`)
  if (size === 0) throw refusal('is empty. Take the screenshot again.')
  const unreadable = refusal('is damaged, or is not a PNG, JPEG, WebP, GIF or AVIF image. Take the screenshot again.')
  const bytes = await read().catch(() => Promise.reject(refusal('could not be opened.')))
  const { type, width = 0, height = 0 } = headerOf(bytes)
  if (width * height >= limits.imagePixels) {
    const [has, limit] = [width * height, limits.imagePixels].map((pixels) => Math.round(pixels / 1e6))
    throw new WingnoteError(
      'too_large',
      `${name} has ${has} megapixels, and must have under ${limit}. Crop it, or use ordinary screenshots.`,
    )
  }
  const isHeic = /ftyp(?:hei|hev|m[is]f1)/.test(String.fromCharCode(...bytes.subarray(4, 12))) && type !== 'avif'
  const unconverted = refusal(
    'is a HEIC image, which cannot be opened here. Open it and take a screenshot of it, or export it as JPEG or PNG.',
  )
  if (!width || !height || type === 'svg') throw isHeic ? unconverted : unreadable
  const scale = Math.min(1, enoughWidth / Math.min(width, height), Math.sqrt(mostPixels / (width * height)))
  return decode(bytes, scale).catch(() => Promise.reject(isHeic ? unconverted : unreadable))
}

function headerOf(bytes: Uint8Array): Partial<ReturnType<typeof imageMeta>> {
  try {
    return imageMeta(bytes)
  } catch {
    return {}
  }
}
