import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'

const encoders = {
  // The best quality takes seconds for each megabyte.
  br: (bytes) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: bytes.length > 1e6 ? 6 : 11 } }),
  gz: (bytes) => promisify(gzip)(bytes, { level: 9 }),
}

/** Writes a .br and a .gz beside each script, style and drawing, so that serving one costs the model no processor time. */
export async function precompress(folder) {
  const files = (await readdir(folder, { recursive: true })).filter((file) => /\.(js|css|svg|wasm)$/.test(file))
  await Promise.all(files.map((file) => compressFile(join(folder, file))))
}

async function compressFile(path) {
  const bytes = await readFile(path)
  for (const [extension, encode] of Object.entries(encoders)) {
    const encoded = await encode(bytes)
    if (encoded.length < bytes.length) await writeFile(`${path}.${extension}`, encoded)
  }
}
