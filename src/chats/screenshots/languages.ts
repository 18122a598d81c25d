/** Tesseract's English knows no accent but "é", so other languages are read again with their own model. */
const commonWords = {
  eng: 'the you and is are to it that what for with my your have was this how not be we of at do',
  spa: 'que el los las una por para con pero muy como estas esta hola gracias yo tal bien quieres manana y si del te cuando vamos tambien donde',
  fra: "je tu le les une est et pas pour avec vous ca c'est j'ai oui salut merci bonjour tres moi toi soir au des du suis va demain",
  deu: 'ich du und ist nicht das der ein eine einen mit auf wir hast bist hallo danke ja auch wie dir mir zu fur noch gut morgen',
}

export type Language = keyof typeof commonWords

/** Versioned, since browsers keep what lies under /assets for good. */
export const modelPath = (language: Language): string => `assets/tessdata-4.0.0/${language}.traineddata.gz`

/** Judged on an English reading, so the lists leave out accents. */
export function languageOf(text: string): Language {
  const words: string[] =
    text
      .normalize('NFD')
      .toLowerCase()
      .replace(/\p{M}/gu, '')
      .replaceAll('’', "'")
      .match(/[a-z']+/g) ?? []
  const hits = (language: Language): number =>
    commonWords[language].split(' ').filter((word) => words.includes(word)).length + (language === 'eng' ? 1 : 0)
  return (Object.keys(commonWords) as Language[]).reduce((best, next) => (hits(next) > hits(best) ? next : best))
}
