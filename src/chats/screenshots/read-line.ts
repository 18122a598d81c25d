import type { OCREngine } from 'tesseract-wasm'
import { drawLine } from './draw-line.js'
import type { Line } from './find-lines.js'
import { inkIn } from './find-marks.js'
import { type Box, type Colour, heightOf, median, type Picture } from './picture.js'

export interface Word extends Box {
  text: string
  /** From 0 to 1. */
  confidence: number
  ink: Colour
  /** The size of its type, in pixels. */
  size: number
}

export interface ReadLine extends Line {
  words: Word[]
}

const pageModes = { line: '7', rawLine: '13' }

export function readLine(engine: OCREngine, picture: Picture, line: Line): ReadLine {
  const drawing = drawLine(picture, line)
  if (!drawing) return { ...line, words: [] }
  const read = (mode: string): Word[] => {
    engine.loadImage(drawing)
    // Loading an image resets the mode.
    engine.setVariable('tessedit_pageseg_mode', mode)
    const words = engine.getTextBoxes('word').flatMap(({ rect, text, confidence }) => {
      const box = drawing.source(rect)
      const word = { ...box, text: text.trim(), confidence, ink: inkIn(picture, box, line.ground) }
      return word.text ? { ...word, size: sizeOf(word.text, box) } : []
    })
    return words.map((word) => inItsCase(word, typeSize(words)))
  }
  const words = read(pageModes.line)
  if (confidenceOf(words) > 0.75) return { ...line, words }
  // Tesseract's search for a baseline can go astray on a word or two.
  const raw = read(pageModes.rawLine)
  return { ...line, words: confidenceOf(raw) > confidenceOf(words) ? raw : words }
}

/** Only its height tells "x" from "X". */
function inItsCase(word: Word, size: number): Word {
  const isShort = /^[COSUVWXZ]+$/.test(word.text) && word.size < 0.86 * size
  return isShort ? { ...word, text: word.text.toLowerCase(), size } : word
}

export function confidenceOf(words: Word[]): number {
  const letters = words.reduce((sum, { text }) => sum + text.length, 0)
  return words.reduce((sum, { text, confidence }) => sum + text.length * confidence, 0) / (letters || 1)
}

export const typeSize = (words: Word[]): number =>
  median(words.flatMap(({ text, size }) => Array.from(text, () => size)))

function sizeOf(text: string, box: Box): number {
  const above = /[\p{Lu}\dbdfhiklt!?/#@'’"()à-ÿ|]/u.test(text) ? 0.74 : 0.55
  const below = /[gjpqy()ç]/.test(text) ? 0.21 : /[,;]/.test(text) ? 0.13 : 0
  return heightOf(box) / (above + below)
}
