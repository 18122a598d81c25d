// The package's "exports" hide its own types. These are the parts in use.
declare module 'tesseract-wasm' {
  export interface TextItem {
    rect: { left: number; top: number; right: number; bottom: number }
    /** From 0 to 1. */
    confidence: number
    text: string
  }

  export interface OCREngine {
    loadModel(model: Uint8Array | ArrayBuffer): void
    loadImage(image: { width: number; height: number; data: Uint8Array | Uint8ClampedArray }): void
    setVariable(name: string, value: string): void
    getTextBoxes(unit: 'line' | 'word'): TextItem[]
  }

  export function createOCREngine(options: { wasmBinary: Uint8Array }): Promise<OCREngine>
  export function supportsFastBuild(): boolean
}
