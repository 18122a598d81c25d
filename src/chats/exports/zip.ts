import crc32 from 'crc-32'
import { Inflate } from 'fflate'
import { WingnoteError } from '../../contract/errors.js'

export interface ZipEntry {
  name: string
  /** As the zip declares it. Unpacking stops as soon as it proves false. */
  size: number
  unpack: () => Uint8Array
}

const damaged = (): WingnoteError =>
  new WingnoteError('invalid_input', 'This zip is damaged or incomplete. Download or export it again.')

/** Deflate grows at most a thousandfold, so no step makes more than 16 MB. */
const step = 16 * 1024
const wide = 0xffffffff

/**
 * Lists a zip without unpacking any of it. fflate's own `unzipSync` would do, but it checks no checksum, and works
 * through all of an entry that is larger than it claims.
 */
export function zipEntries(zip: Uint8Array): ZipEntry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length)
  const number = (at: number, bytes: 2 | 4 | 8): number => {
    if (at < 0 || at + bytes > zip.length) throw damaged()
    return bytes === 8 ? Number(view.getBigUint64(at, true)) : view[bytes === 2 ? 'getUint16' : 'getUint32'](at, true)
  }

  let end = zip.length - 22
  while (number(end, 4) !== 0x06054b50) if (zip.length - --end > 66_000) throw damaged()
  const end64 = end >= 20 && number(end - 20, 4) === 0x07064b50 ? number(end - 12, 8) : null
  const count = end64 === null ? number(end + 10, 2) : number(end64 + 32, 8)
  let next = end64 === null ? number(end + 16, 4) : number(end64 + 48, 8)

  const entries: ZipEntry[] = []
  const names = new TextDecoder()
  while (entries.length < count) {
    const at = next
    if (number(at, 4) !== 0x02014b50) throw damaged()
    let extra = at + 46 + number(at + 28, 2)
    const name = names.decode(zip.subarray(at + 46, extra))
    next = extra + number(at + 30, 2) + number(at + 32, 2)
    // Zip64 keeps the values that are marked as too wide in extra field 1, in this order.
    const narrow = [24, 20, 42].map((field) => number(at + field, 4))
    if (narrow.includes(wide)) while (number(extra, 2) !== 1) extra += 4 + number(extra + 2, 2)
    let wideValues = 0
    const [size = 0, packedSize = 0, header = 0] = narrow.map((value) =>
      value === wide ? number(extra + 4 + 8 * wideValues++, 8) : value,
    )
    const unpack = (): Uint8Array => {
      const method = number(at + 10, 2)
      if (number(at + 8, 2) & 1 || (method !== 0 && method !== 8)) {
        throw new WingnoteError(
          'invalid_input',
          'This zip has a password or an unusual compression. Unzip it, and open the chat inside.',
        )
      }
      const start = header + 30 + number(header + 26, 2) + number(header + 28, 2)
      const packed = zip.subarray(start, start + packedSize)
      const bytes = method ? inflate(packed, size) : packed
      if (bytes.length !== size || crc32.buf(bytes) >>> 0 !== number(at + 16, 4)) throw damaged()
      return bytes
    }
    entries.push({ name, size, unpack })
  }
  return entries
}

function inflate(packed: Uint8Array, size: number): Uint8Array {
  // Packed data far longer than its contents is padding, which many entries could share to waste time.
  if (packed.length > 2 * size + 1024) throw damaged()
  const bytes = new Uint8Array(size)
  let filled = 0
  const stream = new Inflate((chunk) => {
    if (filled + chunk.length > size) {
      throw new WingnoteError('too_large', 'This zip is damaged: it unpacks to a larger size than it declares.')
    }
    bytes.set(chunk, filled)
    filled += chunk.length
  })
  try {
    for (let at = 0; at < packed.length; at += step)
      stream.push(packed.subarray(at, at + step), at + step >= packed.length)
  } catch (error) {
    throw error instanceof WingnoteError ? error : damaged()
  }
  return bytes.subarray(0, filled)
}
