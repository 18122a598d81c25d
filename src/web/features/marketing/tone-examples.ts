import type { ToneId, toneGroups } from '../../../contract/tones.js'

/** One invented message for each stage of a conversation. */
export const stageMessages: Record<(typeof toneGroups)[number]['label'], string> = {
  'First Message': 'Fair warning, I only matched because of the dog in your second photo',
  'Getting to Know Each Other': 'I have just started a pottery class',
  'Going Deeper': 'Where do you see this going?',
  'Keeping It Light': 'Sorry, only just seen this! Mad week',
}

/** What the built-in writer gives first for that message, in each of the stage's tones. */
export const toneReplies: Record<ToneId, string> = {
  playful: 'Wow, used for my dog!',
  curious: 'Ha, fair! Do I at least make the top two?',
  confident: 'Come for the dog, stay for me',
  charming: 'Then I owe the dog a treat',
  flirty: "Cute, do I get a private lesson once you're good?",
  authentic: 'Ooh, is pottery harder than it looks?',
  witty: 'So, about a month until you turn pro',
  supportive: "Good for you! What's been your first little win?",
  romantic: 'I think this could be something real',
  sincere: "I care about you, and I'd like to work that out together",
  assertive: "I'm looking for [what you want]. Let's talk about it in person",
  mysterious: "Somewhere good. I'd rather tell you the rest face to face",
  casual: "All good! How's your day going?",
  friendly: 'No need to apologise! What did I miss?',
  relaxed: 'No stress, reply whenever you can',
}
