/** The shape of all-MiniLM-L6-v2. */
export const width = 384
export const innerWidth = 1536
export const layerCount = 6
export const headWidth = 32
/** The longest input in word pieces, with the two that open and close it. A multiple of `rowsPerStep`. */
export const mostPieces = 64
/** The kernel multiplies this many rows at once, so an input costs as much as the next multiple. */
export const rowsPerStep = 4
